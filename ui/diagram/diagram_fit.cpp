#include "ui/diagram/diagram_fit.h"

#include "ui/text/typesetter.h"

#include <algorithm>

namespace nc {

namespace {
using Detail = DiagramLayout::Detail;

constexpr Index mostWeightsLabelled = 26;

struct Level {
    Detail detail;
    Index mostStacked;
    double leastScale; ///< Below it the neurons are too small beside what is written round them.
};

/// Below 1 if the layout is too large.
double shareThatFits(const DiagramLayout& layout, QSizeF room)
{
    return std::min(room.width() / layout.bounds.width(), room.height() / layout.bounds.height()) /
           layout.fit.scale;
}

/// The largest layout of a level that fits, if any does.
std::optional<DiagramLayout> largestAt(const Scene& scene, QSizeF room, const Level& level, bool isNarrow,
                                       double largestScale)
{
    for (double scale = largestScale; scale >= level.leastScale;) {
        DiagramLayout layout(scene, {scale, level.detail, level.mostStacked, isNarrow});
        const double share = shareThatFits(layout, room);
        if (share >= 1)
            return layout;
        scale *= std::min(share, 0.985);
    }
    return std::nullopt;
}

DiagramLayout::Fit spreadOut(const Scene& scene, const DiagramLayout& tight, QSizeF room)
{
    DiagramLayout::Fit fit = tight.fit;
    const QSizeF slack = room / fit.scale - tight.bounds.size();
    // Bowed wires grow with the spacing, so all the slack may be too much.
    for (const auto& [across, down] : {std::pair(0.98, 0.98), {0.98, 0.5}, {0.98, 0.0}, {0.5, 0.0}}) {
        fit.slack = {slack.width() * across, slack.height() * down};
        if (shareThatFits(DiagramLayout(scene, fit), room) > 0.9999)
            return fit;
    }
    return tight.fit;
}

/// Blocks are all text, so they cannot shrink. What does not fit in one row goes on in another.
DiagramLayout::Fit blockFit(const Scene& scene, QSizeF room, double largestScale)
{
    DiagramLayout::Fit fit{largestScale};
    const DiagramLayout inOneRow(scene, fit);
    if (const double least = leastType / inOneRow.type(); shareThatFits(inOneRow, room) * fit.scale < least)
        fit.rowWidth = room.width() / least - 4 * inOneRow.type();
    return fit;
}
} // namespace

DiagramLayout::Fit fitOf(const Scene& scene, QSizeF room, double largestScale)
{
    if (scene.network().layers.empty())
        return {};
    if (scene.view.diagram.style == DiagramLook::Style::Blocks)
        return blockFit(scene, room, largestScale);
    const bool isByHand = !scene.view.positions.empty();
    for (const Level& level :
         {Level{Detail::Weights, 8, 0.46}, Level{Detail::Outputs, 8, 0.55}, Level{Detail::Names, 8, 0.38},
          Level{Detail::Names, 6, 0.36}, Level{Detail::Names, 4, 0.33}, Level{Detail::Names, 3, 0.24}}) {
        if (level.detail == Detail::Weights &&
            scene.network().weightCount() > mostWeightsLabelled * (isByHand ? 2 : 1))
            continue;
        if (level.detail == Detail::Outputs && scene.view.diagram.style != DiagramLook::Style::Live)
            continue;
        for (const bool isNarrow : {false, true}) {
            if (const std::optional<DiagramLayout> layout =
                    largestAt(scene, room, level, isNarrow, largestScale))
                return isByHand ? layout->fit : spreadOut(scene, *layout, room);
        }
    }
    // It will be shrunk to fit, and lose its text.
    return {1, Detail::Names, 6};
}

} // namespace nc
