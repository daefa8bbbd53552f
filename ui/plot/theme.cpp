#include "ui/plot/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace nc {

Colour Colour::ofClass(int index)
{
    Colour colour(index < 0 ? Muted : Class);
    colour.index = index;
    return colour;
}

Colour Colour::ofValue(double value)
{
    return Colour(value < 0 ? Negative : Positive)
        .pale(std::isnan(value) ? 0 : std::min(1.0, std::abs(value)));
}

Colour Colour::pale(double share) const
{
    Colour colour = *this;
    colour.strength *= share;
    return colour;
}

Colour Colour::translucent(double share) const
{
    Colour colour = *this;
    colour.opacity *= share;
    return colour;
}

// Beyond orange and blue, the classes take Okabe and Ito's colours.
const Theme& Theme::light()
{
    static const Theme theme{0xf2f4f8U,
                             0xffffffU,
                             0x1b2230U,
                             0x626c7eU,
                             0xdfe3eaU,
                             0x8a3bd0U,
                             0xc62f3bU,
                             {0xe07b10U, 0x1470b8U, 0x009e73U, 0xcc79a7U, 0x56b4e9U, 0xd55e00U, 0xc9b800U,
                              0x555555U, 0x8c613cU, 0x7fa82eU}};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{0x11151cU,
                             0x1b212bU,
                             0xe9edf4U,
                             0x9ba6b8U,
                             0x343d4cU,
                             0xc28cffU,
                             0xff7a83U,
                             {0xf59a38U, 0x4aa3eeU, 0x25c79bU, 0xe394bfU, 0x9bd7f7U, 0xf0703aU, 0xf0e442U,
                              0xb5b5b5U, 0xbd8f66U, 0xa3cf4cU}};
    return theme;
}

const Theme& Theme::greyscale()
{
    static const Theme theme{
        0xffffffU, 0xffffffU, 0x000000U, 0x555555U,
        0xddddddU, 0x333333U, 0x000000U, {0xbcbcbcU, 0x505050U, 0x8a8a8aU, 0xa4a4a4U, 0x686868U, 0x808080U},
        true};
    return theme;
}

QColor Theme::operator()(const Colour& colour) const
{
    const std::array roles{ink, muted, faint, paper, accent, classes[1], classes[0], alarm};
    const QColor full =
        colour.role == Colour::Class ? classes[colour.index % classes.size()] : roles[colour.role];
    const auto mix = [&](int from, int to) {
        return qRound(from + (to - from) * std::clamp(colour.strength, 0.0, 1.0));
    };
    return {mix(paper.red(), full.red()), mix(paper.green(), full.green()), mix(paper.blue(), full.blue()),
            qRound(255 * colour.opacity)};
}

} // namespace nc
