#include "ui/figures/parts/prototype_marks.h"

#include "core/learning/rule.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
constexpr Index mostLabelled = 12;

Picker prototypePicker(const Scene& scene, const Plane& plane, int link, const QPolygonF& tips)
{
    return [=](const Pointer& pointer) -> std::optional<Handle> {
        const std::optional<Index> nearest = pointer.nearestOf(tips, 8);
        if (!nearest)
            return std::nullopt;
        const Index i = *nearest;
        const auto move = [scene, plane, link, i](Draft& draft, QPointF to) {
            if (!draft.setup.network.hasShapeOf(scene.network()))
                return;
            Link& wires = draft.setup.network.links[link];
            const Vector moved = plane.movedTo(wires.weights.row(i), to);
            for (Index j = 0; j < moved.size(); ++j)
                wires.weights(i, j) = wires.has(i, j) ? moved(j) : 0;
        };
        return Handle{.action = plain(Message::tr("Move the weight vector")),
                      .tip = plain(Message::tr("Drag to set the weights of neuron %1").arg(i + 1)),
                      .move = move,
                      .position = tips[i],
                      .holdsTraining = true,
                      .neuron = NeuronId{scene.network().links[link].to, i}};
    };
}
} // namespace

int prototypeLink(const Scene& scene)
{
    const Network& network = scene.network();
    if (!scene.data().dataset().features.empty())
        return -1;
    const auto found = std::ranges::find_if(network.links, [&](const Link& link) {
        return network.inputLayers() == std::vector{link.from} && !link.delayed &&
               link.weights.cols() == scene.data().x().cols();
    });
    return found == network.links.end() ? -1 : static_cast<int>(found - network.links.begin());
}

Plot prototypePlot(Figure& figure, const Scene& scene, const Plane& plane, const QPolygonF& places, int link)
{
    const Dataset& dataset = scene.data().dataset();
    const bool byDirection = scene.network().layers[scene.network().links[link].to].net == Layer::Net::Dot;
    figure.controls = plane.controls();
    figure.caption = plane.projectionCaption();
    figure.aspect = 1.2;
    if (!byDirection || !plane.isInputSpace()) {
        // The start is in view, so the plot need not follow the vectors about.
        const Network& first = scene.snapshot->run.start->network;
        const bool hasStart = plane.isWhole() && first.hasShapeOf(scene.network());
        Plot plot =
            plane.plot(places, hasStart ? plane.placesOfScaled(first.links[link].weights) : QPolygonF());
        allowEditingSamples(figure, plot, scene, places);
        return plot;
    }

    QPolygonF given(dataset.inputs.rows());
    for (Index row = 0; row < given.size(); ++row)
        given[row] = {dataset.inputs(row, 0), dataset.inputs(row, 1)};
    // Samples much longer than 1 would shrink the circle to a dot.
    const double longest = given.isEmpty() ? 0 : dataset.inputs.cwiseAbs().maxCoeff();
    const bool showsGiven = dataset.scale == Scale::Unit && longest <= 3;
    const double reach = std::max(1.15, dataset.scale == Scale::Unit && !showsGiven ? 0 : longest);
    Plot plot = plane.plot(cornersOf({-reach, -reach, 2 * reach, 2 * reach}), QPolygonF(2));
    plot.equalScales = true;
    plot.add(Curve{arc({}, 1), {Colour(Colour::Muted).translucent(0.7), 1.2}});
    if (showsGiven) {
        const Marker marker{Marker::Circle, Colour::Muted, pointRadius(given.size()) * 0.6, Marker::Hollow};
        QPolygonF ties;
        for (qsizetype row = 0; row < given.size() && given.size() <= 300; ++row)
            ties << given[row] << places[row] << QPointF(notANumber, notANumber);
        plot.add(Curve{ties, {Colour(Colour::Muted).translucent(0.6), 1, Qt::DotLine}});
        plot.add(Points{given, marker});
        figure.legend.push_back({markup(Message::tr("before scaling")), marker});
        Figure withoutTools;
        allowEditingSamples(withoutTools, plot, scene, given);
    } else if (dataset.scale == Scale::Unit) {
        figure.caption = markup(Message::tr("Each sample is scaled to length 1."));
    }
    allowEditingSamples(figure, plot, scene, places);
    return plot;
}

void addPrototypes(Figure& figure, Plot& plot, const Scene& scene, const Plane& plane, int link,
                   PrototypeStyle style)
{
    const Link& wires = scene.network().links[link];
    const Index count = wires.weights.rows();
    const QPolygonF tips = plane.placesOfScaled(wires.weights);
    const auto colourOf = [&](Index i) {
        return style.coloured ? Colour::ofSeries(static_cast<int>(i)) : Colour::Ink;
    };
    const auto nameOf = [&](Index i) {
        return count == 1              ? "$\\b{w}$"
               : count <= mostLabelled ? QString("$\\b{w}_{%1}$").arg(i + 1)
                                       : QString();
    };

    std::vector<QPolygonF> trails(count);
    for (Index i = 0; i < count; ++i)
        trails[i] << tips[i];
    for (const State* state : earlierStates(scene, std::max<Index>(2, 900 / count))) {
        const QPolygonF earlier = plane.placesOfScaled(state->network().links[link].weights);
        for (Index i = 0; i < count; ++i) {
            if (earlier[i] != trails[i].last())
                trails[i] << earlier[i];
        }
    }
    for (Index i = 0; i < count; ++i) {
        plot.add(Curve{trails[i], {colourOf(i).translucent(0.5), 1.3}});
        plot.add(Points{trails[i].mid(1, 24), {Marker::Circle, colourOf(i).translucent(0.6), 2}});
    }

    const Trace* next = scene.hasReached(Trace::Phase::Update) ? scene.pending() : nullptr;
    const QPolygonF tipsAfter = next ? plane.placesOfScaled(next->after.links[link].weights) : tips;
    for (Index i = 0; i < count; ++i) {
        const bool isMarked = count > 1 && scene.isSingledOut({wires.to, i});
        if (style.asArrows) {
            plot.add(Arrow{
                {}, tips[i], {colourOf(i), isMarked ? 4 : 2.6}, tips[i].isNull() ? QString() : nameOf(i)});
            if (tips[i].isNull()) {
                plot.add(Points{QPolygonF({tips[i]}), {Marker::Circle, colourOf(i), 4}});
                plot.add(Label{tips[i], nameOf(i) + "$ = 0$", colourOf(i), {}, 1.2});
            }
        } else {
            const Marker marker = Marker::ofSeries(static_cast<int>(i), isMarked ? 11 : 8.5);
            plot.add(
                Points{QPolygonF({tips[i]}), {marker.shape, Colour::Ink, marker.radius, Marker::Hollow}});
            plot.add(Points{QPolygonF({tips[i]}), {marker.shape, colourOf(i), marker.radius - 2.5}});
            plot.add(Label{tips[i], nameOf(i), Colour::Ink, {}, 1.2});
        }
        if (tipsAfter[i] != tips[i] && next->sample >= 0) {
            const QPointF x = plane.placesOfScaled(scene.data().x().row(next->sample)).first();
            plot.add(Curve{QPolygonF({tips[i], x}), {Colour::Accent, 1.2, Qt::DashLine}});
            plot.add(Arrow{
                tips[i], tipsAfter[i], {Colour::Accent, 2.4}, count <= mostLabelled ? "$Δ\\b{w}$" : ""});
        }
    }
    figure.legend.push_back(
        {markup(Message::tr("trail")), Stroke{Colour(Colour::Ink).translucent(0.5), 1.3}});
    plot.pickers.insert(plot.pickers.begin(), prototypePicker(scene, plane, link, tips));
}

} // namespace nc
