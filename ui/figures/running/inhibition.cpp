// MAXNET as bars that fight, and the Hamming classifier that feeds it.
#include "core/rules/run/inhibition.h"

#include "core/learning/rule.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/board.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
/// The link from the inputs into a layer that gives each rival its starting value, or −1.
int matchingLink(const Network& network, const Maxnet& maxnet)
{
    for (int k = 0; k < network.linkCount() && maxnet.feed >= 0; ++k) {
        const Link& link = network.links[k];
        if (link.to == network.links[maxnet.feed].from && network.inputLayers() == std::vector{link.from} &&
            link.weights.rows() == maxnet.size) {
            return k;
        }
    }
    return -1;
}

void addHammingInput(Plot& plot, const Scene& scene, Raster raster)
{
    const Vector x = scene.next()->signal.y[scene.network().inputLayers().front()].row(1);
    const Picture picture(raster, {0.5, 28, 27, 27});
    picture.draw(plot, x, patternColour, true);
    plot.add(Label{picture.above() + QPointF(0, 0.4), markup(paintable(scene, Message::tr("Input $x$"))),
                   Colour::Ink, Qt::AlignBottom});
    picture.allowPainting(plot, {}, [x](Index first) {
        return [size = x.size(), ink = x(first) > 0 ? -1 : 1](Draft& draft, const std::vector<Index>& cells) {
            Vector& input = draft.setup.probe.input;
            if (input.size() != size)
                input = Vector::Constant(size, -1);
            for (const Index cell : cells)
                input(cell) = ink;
            draft.startsAnew = true;
        };
    });
}

Handle startingValueHandle(const Maxnet& maxnet, Index i, double base, double unit)
{
    const auto move = [=](Draft& draft, QPointF to) {
        Vector& state = draft.setup.probe.state;
        if (state.size() != maxnet.size)
            state = Vector::Zero(maxnet.size);
        state(i) = std::max(0.0, snapped((to.y() - base) / unit, roundStep(1 / unit)));
        draft.startsAnew = true;
    };
    return {.action = plain(Message::tr("Set a starting value")),
            .tip = plain(Message::tr("Drag to set where neuron %1 starts").arg(i + 1)),
            .move = move,
            .movesOnPress = true,
            .holdsTraining = true,
            .neuron = NeuronId{maxnet.layer, i}};
}

Figure buildInhibition(const Scene& scene)
{
    const Network& network = scene.network();
    const Maxnet maxnet = *Maxnet::in(network);
    const Signals& signal = scene.next()->signal;
    const Vector y = signal.y[maxnet.layer].row(0);
    const Vector next = signal.y[maxnet.layer].row(1);
    Vector start = scene.state().setup.probe.state;
    if (maxnet.feed >= 0)
        start =
            signal.y[network.links[maxnet.feed].from].row(1) * network.links[maxnet.feed].weights.transpose();
    else if (start.size() != maxnet.size)
        start = Vector::Zero(maxnet.size);

    Plot plot = boardOf(105, 72);
    const int matching = matchingLink(network, maxnet);
    const Raster raster =
        Raster::of(std::max<Index>(network.inputSize(), 1), scene.data().dataset().imageColumns);
    if (matching >= 0)
        addHammingInput(plot, scene, raster);
    const QRectF field = matching >= 0 ? QRectF(32, 26, 72, 41) : QRectF(2, 15, 101, 52);
    const double unit = field.height() / std::max({1.0, start.maxCoeff(), y.maxCoeff(), next.maxCoeff()});
    const double pitch = field.width() / maxnet.size;
    const bool showsNext = scene.pending() && scene.state().progress.stop == Stop::None &&
                           scene.hasReached(Trace::Phase::Output, maxnet.layer);
    const Stroke pending{Colour::Accent, 2.2};
    const Colour faded = Colour(Colour::Muted).pale(0.16);

    for (Index i = 0; i < maxnet.size; ++i) {
        const double middle = field.left() + (i + 0.5) * pitch;
        const auto bar = [&](double value) {
            return QRectF(middle - 0.32 * pitch, field.top(), 0.64 * pitch, std::max(value, 0.0) * unit);
        };
        plot.add(Area{{cornersOf(bar(start(i)))}, faded});
        plot.add(Area{{cornersOf(bar(y(i)))}, Colour::ofSeries(static_cast<int>(i)), false});
        if (showsNext && next(i) != y(i))
            plot.add(Curve{QPolygonF({bar(next(i)).bottomLeft() - QPointF(1, 0),
                                      bar(next(i)).bottomRight() + QPointF(1, 0)}),
                           pending});
        const QRectF column(middle - pitch / 2, field.top(), pitch, field.height() + 4);
        const Handle handle = maxnet.feed < 0 ? startingValueHandle(maxnet, i, field.top(), unit)
                                              : Handle{.neuron = NeuronId{maxnet.layer, i}};
        plot.pickers.emplace_back([column, handle](const Pointer& pointer) {
            return column.contains(pointer.at) ? std::optional(handle) : std::nullopt;
        });
        if (maxnet.size > 12)
            continue;
        plot.add(Label{{middle, bar(y(i)).bottom() + 0.4},
                       rounded(y(i), maxnet.size > 6 ? 2 : 4),
                       Colour::Ink,
                       Qt::AlignBottom,
                       1.1});
        plot.add(Label{
            {middle, field.top() - 0.3}, QString("$y_{%1}$").arg(i + 1), Colour::Ink, Qt::AlignTop, 1.1});
        if (matching >= 0) {
            const Vector weights = network.links[matching].weights.row(i);
            Picture(raster, {middle - 0.42 * pitch, 9, 0.84 * pitch, 11.5})
                .draw(plot, weights / std::max(weights.cwiseAbs().maxCoeff(), 1e-300), patternColour);
        }
    }
    plot.add(Curve{QPolygonF({field.topLeft(), field.topRight()}), {Colour::Muted, 1.2}});

    const double highest = std::max(maxnet.epsilon, std::min(1.0, roundStep(2 * maxnet.bound())));
    BoardSlider{.name = "$ε$",
                .track = {22, 3.5, 76, 3.5},
                .value = maxnet.epsilon,
                .lowest = highest / 100,
                .highest = highest,
                .set =
                    [maxnet](Draft& draft, double value) {
                        maxnet.setEpsilon(draft.setup.network, value);
                        draft.startsAnew = true;
                    },
                .warnsFrom = maxnet.bound()}
        .addTo(plot);
    plot.add(Label{{79, 3.5},
                   markup(Message::tr("safe below %1").arg(maxnet.bound())),
                   Colour::Muted,
                   Qt::AlignLeft,
                   0.9});
    return {
        .plots = {plot},
        .legend = {{markup(matching >= 0 ? Message::tr("match with the input") : Message::tr("at the start")),
                    faded},
                   {markup(Message::tr("after the next tick")), pending}}};
}
} // namespace

FigureKind inhibition()
{
    const auto suits = [](const Scene& scene) {
        return scene.next() && !scene.snapshot->rule().learns && scene.network().outputSize() <= 200 &&
                       Maxnet::in(scene.network())
                   ? Tier::ForTheNetwork
                   : Tier::No;
    };
    return {"inhibition", Message::tr("Lateral inhibition"), FigureKind::Place::Main, suits, buildInhibition};
}

} // namespace nc::figures
