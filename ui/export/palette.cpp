#include "ui/export/palette.h"

#include <algorithm>
#include <map>

namespace nc {

QList<QRgb> paletteFor(const Theme& theme, const std::vector<QImage>& samples)
{
    constexpr int shades = 12;
    constexpr int most = 255; // cgif needs one more for pixels that do not change.
    std::vector<Colour> colours{Colour::Ink, Colour::Muted, Colour::Accent, Colour::Alarm};
    for (int i = 0; i < std::ssize(theme.classes); ++i)
        colours.push_back(Colour::ofClass(i));
    QList<QRgb> palette{theme.paper.rgb()};
    for (const Colour& colour : colours) {
        for (int shade = 1; shade <= shades; ++shade)
            palette << theme(colour.pale(static_cast<double>(shade) / shades)).rgb();
    }
    std::map<QRgb, int> counts;
    for (const QImage& image : samples) {
        for (int y = 0; y < image.height(); y += 2) {
            for (int x = 0; x < image.width(); x += 3)
                ++counts[image.pixel(x, y)];
        }
    }
    std::vector<std::pair<QRgb, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<QRgb, int>::second);
    for (const auto& [colour, count] : ranked) {
        if (palette.size() < most && !palette.contains(colour))
            palette << colour;
    }
    return palette;
}

QImage inPalette(const QImage& image, const QList<QRgb>& palette)
{
    return image.convertToFormat(QImage::Format_Indexed8, palette, Qt::ThresholdDither);
}

} // namespace nc
