// The samples as the last hidden layer passes them on: the space in which the output draws its line.
#include "core/data/projection.h"
#include "core/network/forward.h"
#include "ui/diagram/neurons.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/regions.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
/// A link into the output from a hidden layer of two or more neurons; −1 if there is none.
int linkFromHidden(const Network& network)
{
    const std::vector<int> outputs = network.outputLayers();
    for (int k = 0; k < network.linkCount() && !outputs.empty(); ++k) {
        const Link& link = network.links[k];
        if (link.to == outputs.back() && !network.layers[link.from].isInput() && link.weights.cols() >= 2)
            return k;
    }
    return -1;
}

void addOutputSide(Plot& plot, const Scene& scene, const Link& link)
{
    const Layer& output = scene.network().layers[link.to];
    const Matrix& codes = scene.data().codes();
    const bool splitsAtZero =
        output.activation->isStep() ||
        (codes.size() == 2 && output.activation->value(0) == codes.mean() && output.activation->slope(0) > 0);
    const bool hasOtherInputs = std::ranges::count(scene.network().links, link.to, &Link::to) > 1;
    if (output.size != 1 || output.net != Layer::Net::Dot || !splitsAtZero || hasOtherInputs)
        return;
    const HalfPlane side{{link.weights(0, 0), link.weights(0, 1)}, output.hasBias() ? output.bias(0) : 0};
    plot.add(Area{{side.opposite().clip(cornersOf(plot.window()))},
                  Colour(Colour::Negative).pale(regionStrength)});
    plot.add(Area{{side.clip(cornersOf(plot.window()))}, Colour(Colour::Positive).pale(regionStrength)});
    if (const auto edge = side.edgeIn(plot.window()))
        plot.add(Curve{QPolygonF({edge->p1(), edge->p2()}), {Colour::Ink, 2.2}});
}

Figure buildHiddenSpace(const Scene& scene)
{
    const Network& network = scene.network();
    const Link& link = network.links[linkFromHidden(network)];
    const Layer& hidden = network.layers[link.from];
    Matrix y =
        respond(network, Wiring(network), scene.data().x()).y[link.from].bottomRows(scene.data().size());
    y = y.array().isFinite().select(y.cwiseMax(-1e100).cwiseMin(1e100), 0);

    Figure figure{.aspect = 1.2};
    Plot plot{.x = {neuronLabel(network, {link.from, 0})},
              .y = {neuronLabel(network, {link.from, 1})},
              .equalScales = true,
              .zoomable = true};
    Range range = hidden.activation->range();
    if (hidden.size > 2) {
        y = principalComponents(y).project(y);
        plot.x.label = markup(Message::tr("Component %1").arg(1));
        plot.y.label = markup(Message::tr("Component %1").arg(2));
        range = {};
    }
    // A bounded activation gives a frame that keeps still.
    const double reach = roundStep(std::max(1.0, y.cwiseAbs().maxCoeff()));
    const double low = std::isfinite(range.low) ? range.low : -reach;
    const double high = std::isfinite(range.high) ? range.high : reach;
    const double room = (high - low) * 0.12;
    plot.setWindow(
        scene.zoom.value_or(QRectF(QPointF(low - room, low - room), QPointF(high + room, high + room))));
    if (hidden.size == 2)
        addOutputSide(plot, scene, link);

    QPolygonF places(y.rows());
    for (Index row = 0; row < y.rows(); ++row)
        places[row] = {y(row, 0), y(row, 1)};
    addSamples(figure, plot, scene, places);
    addPresentedRing(plot, scene, places);
    figure.plots.push_back(std::move(plot));
    return figure;
}
} // namespace

FigureKind hiddenSpace()
{
    const auto suits = [](const Scene& scene) {
        const Network& network = scene.network();
        const bool isAffordable = scene.data().size() * network.weightCount() < 5'000'000;
        return scene.snapshot->isEvaluated() && !network.hasDelays() && isAffordable &&
                       linkFromHidden(network) >= 0
                   ? Tier::OnRequest
                   : Tier::No;
    };
    return {"hidden_space", Message::tr("The hidden layer's space"), FigureKind::Place::Main, suits,
            buildHiddenSpace};
}

} // namespace nc::figures
