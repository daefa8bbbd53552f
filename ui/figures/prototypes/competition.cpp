// Each rival's sum for the sample in hand, with the winner marked, and how often each has won.
#include "core/learning/prototypes.h"
#include "core/learning/rule.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/charts.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
const Matrix* winCounts(const Scene& scene, int layer)
{
    const Rule& rule = scene.snapshot->rule();
    return rule.wins ? rule.wins(scene.state(), layer) : nullptr;
}

Figure buildCompetition(const Scene& scene)
{
    const int index = competitiveLayer(scene.network());
    const Layer& layer = scene.network().layers[index];
    const Trace& next = *scene.next();
    const bool isSummed = scene.hasReached(Trace::Phase::Sum, index);
    const bool isDecided = scene.hasReached(Trace::Phase::Output, index);
    const Vector s = isSummed ? Vector(next.signal.s[index].row(next.row)) : Vector(Vector::Zero(layer.size));
    const Index winner = learning::bestMatch(layer, s);
    const auto colourOf = [](Index i) { return Colour::ofSeries(static_cast<int>(i)); };

    const bool byDistance = layer.net == Layer::Net::Distance;
    const double bound = !byDistance && scene.data().dataset().scale == Scale::Unit ? 1 : 0;
    Plot sums = barChart(
        s, [&](Index i) { return colourOf(i).pale(isDecided && i == winner ? 1 : 0.35); }, -bound, bound);
    sums.title = markup(byDistance ? Message::tr("Distances $s$") : Message::tr("Sums $s$"));
    if (!isSummed)
        sums.marks.clear();
    if (isDecided) {
        sums.title = markup((byDistance ? Message::tr("Distances $s$: \\a{%1 is nearest}")
                                        : Message::tr("Sums $s$: \\a{%1 is largest}"))
                                .arg(winner + 1));
        sums.marks.insert(sums.marks.begin(),
                          Area{{QPolygonF(QRectF(winner + 0.55, sums.y.low, 0.9, sums.y.high - sums.y.low))},
                               Colour(Colour::Accent).pale(0.13)});
    }
    Figure figure{.plots = {sums}, .aspect = 2.6};
    if (const Matrix* wins = winCounts(scene, index); wins && wins->rows() == 1) {
        Plot& counts = figure.plots.emplace_back(barChart(*wins, colourOf, 0, 4));
        counts.title = markup(Message::tr("Wins so far"));
        counts.y.whole = true;
    }
    for (Plot& plot : figure.plots) {
        plot.pickers.emplace_back([index, size = layer.size](const Pointer& pointer) {
            return Handle{
                .neuron = NeuronId{index, std::clamp<Index>(std::lround(pointer.at.x()) - 1, 0, size - 1)}};
        });
    }
    return figure;
}
} // namespace

FigureKind competition()
{
    const auto suits = [](const Scene& scene) {
        const int layer = competitiveLayer(scene.network());
        return layer < 0 || !scene.next() ? Tier::No
               : winCounts(scene, layer)  ? Tier::ForTheRule
                                          : Tier::Fallback;
    };
    return {"competition", Message::tr("Competition"), FigureKind::Place::Detail, suits, buildCompetition};
}

} // namespace nc::figures
