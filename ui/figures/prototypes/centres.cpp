// A hidden layer of centres under an output layer: counterpropagation and radial basis networks.
#include "core/learning/rule.h"
#include "core/network/forward.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/charts.h"
#include "ui/figures/parts/prototype_marks.h"
#include "ui/figures/parts/regions.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
constexpr Index mostCentres = 100;

/// The link into a hidden layer that measures distances, or −1.
int centresLink(const Scene& scene)
{
    const Network& network = scene.network();
    const int link = scene.snapshot->isEvaluated() && !network.hasDelays() ? prototypeLink(scene) : -1;
    if (link < 0 || !targetsFit(scene.state().setup))
        return -1;
    const int layer = network.links[link].to;
    return network.layers[layer].net == Layer::Net::Distance && network.layers[layer].size <= mostCentres &&
                   !network.isOutput(layer)
               ? link
               : -1;
}

/// σ, or 0 for a layer that has no width.
double widthOf(const Layer& layer)
{
    return layer.activation->settings.find("sigma") ? layer.activation->settings["sigma"] : 0;
}

/// A network with one input, from end to end of its data.
struct Sweep {
    explicit Sweep(const Scene& scene)
    {
        const Matrix& given = scene.data().dataset().inputs;
        std::tie(axis.low, axis.high) = roomyRange(given.minCoeff(), given.maxCoeff());
        axis.label = columnLabel(scene.data().dataset(), 0);
        x = Eigen::VectorXd::LinSpaced(400, axis.low, axis.high);
        signal = respond(scene.network(), Wiring(scene.network()), scene.data().prepared(x));
    }

    QPolygonF curve(NeuronId neuron, double factor = 1) const
    {
        QPolygonF points;
        for (Index i = 0; i < x.rows(); ++i)
            points << QPointF(x(i), factor * signal.y[neuron.layer](i + 1, neuron.index));
        return points;
    }

    Axis axis;
    Matrix x;
    Signals signal;
};

void addPointHandle(Plot& plot, const Handle& handle)
{
    plot.pickers.emplace_back([handle](const Pointer& pointer) {
        return pointer.pixelsTo(*handle.position) <= 7 ? std::optional(handle) : std::nullopt;
    });
}

Figure centresOnALine(const Scene& scene, int link)
{
    const Network& network = scene.network();
    const Samples& data = scene.data();
    const int hidden = network.links[link].to;
    const int output = network.outputLayers().front();
    const Sweep sweep(scene);
    QPolygonF places;
    for (Index row = 0; row < data.size(); ++row)
        places << QPointF(data.dataset().inputs(row, 0), data.d()(row, 0));
    // The neurons' parts add up to the output as the network gives it.
    Plot plot{.x = sweep.axis,
              .y = axisFromZero({places}, data.dataset().standardisesTargets
                                              ? markup(Message::tr("$y$, standardised"))
                                              : "$y$")};
    const double room = (plot.y.high - plot.y.low) * 0.12;
    plot.y.low -= room;

    const Marker sample{Marker::Circle, Colour::Muted, std::min(pointRadius(places.size()), 4.0)};
    const Stroke answer{Colour::Ink, 2.4};
    const Marker centre{Marker::Triangle, Colour::Ink, 6};
    const double sigma = widthOf(network.layers[hidden]);
    Figure figure{
        .legend = {{markup(Message::tr("sample")), sample},
                   {markup(Message::tr("output")), answer},
                   {markup(sigma > 0 ? Message::tr("centre $± σ$") : Message::tr("centre")), centre}}};
    const auto onward = std::ranges::find_if(
        network.links, [&](const Link& each) { return each.from == hidden && each.to == output; });
    const Matrix& w = network.links[link].weights;
    for (int i = 0; i < w.rows(); ++i) {
        const Colour colour = Colour::ofSeries(i);
        const auto placeAt = [&](double offset) {
            return QPointF(data.unscaled(w.row(i).array() + offset)(0),
                           plot.y.low + room * (0.35 + (sigma > 0 ? 0.3 * (i % 3) : 0)));
        };
        if (onward != network.links.end()) {
            QPolygonF share = sweep.curve({hidden, i}, onward->weights(0, i));
            share << QPointF(plot.x.high, 0) << QPointF(plot.x.low, 0);
            plot.add(Area{{share}, colour.translucent(scene.isSingledOut({hidden, i}) ? 0.45 : 0.17), false});
        }
        if (sigma > 0)
            plot.add(Curve{QPolygonF({placeAt(-sigma), placeAt(sigma)}), {colour, 1.8}});
        plot.add(Points{QPolygonF({placeAt(0)}), {centre.shape, colour, centre.radius}});
        const Handle handle{.action = plain(Message::tr("Move the centre")),
                            .move =
                                [link, i](Draft& draft, QPointF to) {
                                    draft.setup.network.links[link].weights.row(i) =
                                        draft.setup.data->scaled(Matrix::Constant(1, 1, to.x()));
                                },
                            .position = placeAt(0),
                            .holdsTraining = true,
                            .neuron = NeuronId{hidden, i}};
        addPointHandle(plot, handle);
        const Handle widen{.action = plain(Message::tr("Change the width")),
                           .tip = plain(Message::tr("Drag to set the width of every neuron")),
                           .move =
                               [hidden, from = w(i, 0)](Draft& draft, QPointF to) {
                                   const double width = std::abs(
                                       draft.setup.data->scaled(Matrix::Constant(1, 1, to.x()))(0) - from);
                                   draft.setup.network.layers[hidden].activation->settings.set(
                                       "sigma", std::max(0.01, snapped(width, 0.01)));
                               },
                           .holdsTraining = true};
        for (const double side : {-sigma, sigma}) {
            if (sigma == 0)
                break;
            Handle end = widen;
            end.position = placeAt(side);
            plot.add(Points{QPolygonF({*end.position}), {Marker::Circle, colour, 3}});
            addPointHandle(plot, end);
        }
    }
    plot.add(Points{places, sample});
    plot.add(Curve{sweep.curve({output, 0}), answer});
    addPresentedRing(plot, scene, places);
    figure.plots.push_back(std::move(plot));
    return figure;
}

Figure buildCentres(const Scene& scene)
{
    const int link = centresLink(scene);
    if (scene.data().x().cols() == 1)
        return centresOnALine(scene, link);
    const Plane plane(scene);
    const QPolygonF places = plane.samples();
    Figure figure;
    Plot plot = prototypePlot(figure, scene, plane, places, link);
    // While the centres are being found, the output has learnt nothing to show.
    if (plane.isWhole() && scene.snapshot->rule().takesTargets)
        addResponse(plot, scene, plane, false, true);
    addSamples(figure, plot, scene, places);
    addPresentedRing(plot, scene, places);

    const Link& wires = scene.network().links[link];
    if (const double sigma = widthOf(scene.network().layers[wires.to]); sigma > 0 && plane.isWhole()) {
        const Stroke stroke{Colour(Colour::Ink).translucent(0.55), 1.2, Qt::DashLine};
        const QPolygonF circle = arc({}, sigma);
        Matrix offsets(circle.size(), 2);
        for (Index i = 0; i < offsets.rows(); ++i)
            offsets.row(i) = asRow(circle[i]);
        for (const auto& centre : wires.weights.rowwise())
            plot.add(Curve{plane.placesOfScaled(offsets.rowwise() + centre), stroke});
        figure.legend.push_back({markup(Message::tr("width $σ$")), stroke});
    }
    addPrototypes(figure, plot, scene, plane, link, {.asArrows = false, .coloured = false});
    figure.plots.push_back(std::move(plot));
    return figure;
}

Figure buildHiddenResponses(const Scene& scene)
{
    const int hidden = scene.network().links[centresLink(scene)].to;
    if (scene.data().x().cols() > 1) {
        const Vector y = scene.next()->signal.y[hidden].row(scene.next()->row);
        return {.title = markup(Message::tr("Hidden outputs for this sample")),
                .plots = {barChart(
                    y, [](Index) { return Colour::Positive; }, 0, 1)},
                .aspect = 2.2};
    }
    const Sweep sweep(scene);
    Plot plot{.x = sweep.axis};
    std::vector<QPolygonF> curves;
    for (int i = 0; i < scene.network().layers[hidden].size; ++i)
        plot.add(Curve{curves.emplace_back(sweep.curve({hidden, i})),
                       {Colour::ofSeries(i), scene.isSingledOut({hidden, i}) ? 3 : 1.6}});
    plot.y = axisFromZero(curves, "$z$");
    return {.plots = {plot}, .aspect = 2.2};
}
} // namespace

FigureKind centres()
{
    return {"centres", Message::tr("Centres over the data"), FigureKind::Place::Main,
            [](const Scene& scene) { return centresLink(scene) >= 0 ? Tier::ForTheRule : Tier::No; },
            buildCentres};
}

FigureKind hiddenResponses()
{
    return {"hidden_responses", Message::tr("Hidden outputs"), FigureKind::Place::Detail,
            [](const Scene& scene) {
                return scene.next() && centresLink(scene) >= 0 ? Tier::ForTheRule : Tier::No;
            },
            buildHiddenResponses};
}

} // namespace nc::figures
