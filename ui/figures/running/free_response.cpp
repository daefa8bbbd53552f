// What a network with no data answers around the origin.
#include "core/experiment/edits.h"
#include "core/learning/rule.h"
#include "core/network/forward.h"
#include "ui/diagram/neurons.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/charts.h"
#include "ui/figures/parts/regions.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
std::vector<NeuronId> inputNeuronsOf(const Network& network)
{
    std::vector<NeuronId> inputs;
    for (const int layer : network.inputLayers()) {
        for (Index i = 0; i < network.layers[layer].size; ++i)
            inputs.push_back({layer, i});
    }
    return inputs;
}

Figure buildFreeResponse(const Scene& scene)
{
    const Network& network = scene.network();
    const NeuronId neuron = *scene.focus();
    const std::vector<NeuronId> inputs = inputNeuronsOf(network);
    const bool isPlane = inputs.size() == 2;
    const auto answersTo = [&](const Matrix& x) -> Eigen::VectorXd {
        return respond(network, Wiring(network), x).y[neuron.layer].col(neuron.index).tail(x.rows());
    };
    const Setup& setup = scene.state().setup;
    QPointF present(probeValue(setup, inputs.front()), probeValue(setup, inputs.back()));

    Figure figure{.title = markup(Message::tr("Response of %1")).arg(neuronLabel(network, neuron)),
                  .aspect = 1.2};
    Plot plot{.x = {.label = neuronLabel(network, inputs.front())},
              .y = {.label = neuronLabel(network, inputs.back())},
              .equalScales = isPlane,
              .zoomable = isPlane};
    plot.setWindow(isPlane && scene.zoom ? *scene.zoom : QRectF(-3, -3, 6, 6));
    if (isPlane) {
        const Activation& f = *network.layers[neuron.layer].activation;
        ScalarField field{plot.window(), gridSideFor(scene)};
        field.values =
            answersTo(gridPoints(field.rect, field.side)).unaryExpr([&](double y) { return shadeOf(f, y); });
        addSignedBands(plot, field);
        figure.legend = {{markup(Message::tr("high")), Colour::ofValue(0.42)},
                         {markup(Message::tr("low")), Colour::ofValue(-0.42)}};
    } else {
        const Matrix x = Eigen::VectorXd::LinSpaced(301, plot.x.low, plot.x.high);
        const Eigen::VectorXd y = answersTo(x);
        QPolygonF curve;
        for (Index i = 0; i < x.rows(); ++i)
            curve << QPointF(x(i, 0), y(i));
        plot.y = axisFromZero({curve}, neuronLabel(network, neuron));
        plot.add(Curve{curve, {Colour::Positive, 2}});
        present.setY(answersTo(Matrix::Constant(1, 1, present.x()))(0));
    }
    if (!scene.snapshot->rule().learns) {
        const Marker marker{Marker::Circle, Colour::Accent, 6};
        plot.add(Points{QPolygonF({present}), marker});
        figure.legend.push_back({markup(Message::tr("input")), marker});
        const Handle handle{.action = plain(Message::tr("Set the inputs")),
                            .tip = plain(Message::tr("Drag to set the inputs")),
                            .move =
                                [inputs](Draft& draft, QPointF to) {
                                    setProbeValue(draft.setup, inputs.back(), to.y());
                                    setProbeValue(draft.setup, inputs.front(), to.x());
                                },
                            .position = present};
        plot.pickers.push_back(pickerOf(handle));
    }
    figure.plots.push_back(std::move(plot));
    return figure;
}
} // namespace

FigureKind freeResponse()
{
    const auto suits = [](const Scene& scene) {
        constexpr Index mostWeights = 20'000;
        const Network& network = scene.network();
        const Index inputs = network.inputSize();
        return scene.data().size() == 0 && (inputs == 1 || inputs == 2) && !network.hasDelays() &&
                       network.weightCount() <= mostWeights && !findProblem(network)
                   ? Tier::Fallback
                   : Tier::No;
    };
    return {"free_response", Message::tr("Response, with no data"), FigureKind::Place::Main, suits,
            buildFreeResponse};
}

} // namespace nc::figures
