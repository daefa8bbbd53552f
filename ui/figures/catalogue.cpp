#include "ui/figures/catalogue.h"

#include "ui/figures/compare/comparison.h"
#include "ui/text/translate.h"

#include <array>

namespace nc {

const std::vector<FigureKind>& figureKinds()
{
    static const std::vector<FigureKind> catalogue = [] {
        std::vector<FigureKind> kinds;
        for (const auto section : {basicFigures, activationFigures, runningFigures, gradientFigures,
                                   memoryFigures, dataFigures, comparisonFigures})
            std::ranges::move(section(), std::back_inserter(kinds));
        return kinds;
    }();
    return catalogue;
}

std::string placeId(FigureKind::Place place)
{
    static constexpr std::array ids{"main", "detail", "curve", "own"};
    return ids[static_cast<std::size_t>(place)];
}

const FigureKind* figureFor(FigureKind::Place place, const Scene& scene)
{
    const auto chosen = scene.view.figures.find(placeId(place));
    // A comparison shows the chosen main figure for both runs, and both error curves in place of one.
    if (chosen != scene.view.figures.end() &&
        !(scene.pinned && (place == FigureKind::Place::Main || chosen->second == "error"))) {
        if (const FigureKind* kind = findById(figureKinds(), chosen->second); kind && kind->suits(scene) > 0)
            return kind;
    }
    const FigureKind* best = nullptr;
    int bestScore = 0;
    for (const FigureKind& kind : figureKinds()) {
        if (const int score = kind.place == place ? kind.suits(scene) : 0; score > bestScore)
            std::tie(best, bestScore) = std::pair(&kind, score);
    }
    return best;
}

Figure buildFigure(const FigureKind& kind, const Scene& scene)
{
    Figure figure = kind.build(scene);
    if (figure.title.isEmpty())
        figure.title = markup(kind.title);
    return figure;
}

} // namespace nc
