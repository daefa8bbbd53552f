// The activation function of the neuron in focus at full size, and its derivative as a function of y.
#include "ui/figures/activation/activation_figure.h"
#include "ui/figures/activation/graphs.h"
#include "ui/figures/activation/lone_neuron.h"
#include "ui/figures/kinds.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
const Activation* activationInFocus(const Scene& scene)
{
    const std::optional<NeuronId> neuron = scene.focus();
    if (!neuron || !scene.next() || scene.network().layers[neuron->layer].isInput())
        return nullptr;
    return &*scene.network().layers[neuron->layer].activation;
}

Control comparison(const Scene& scene)
{
    const double chosen = scene.view.option("compare", 0);
    return {{.id = "compare",
             .title = Message::tr("Compare with"),
             .help = Message::tr("Draws other functions on the same axes."),
             .kind = Parameter::Kind::Choice,
             .options = {{"nothing", Message::tr("Nothing")},
                         {"values", Message::tr("Other values")},
                         {"family", Message::tr("Its family")}}},
            chosen == 1 || chosen == 2 ? chosen : 0};
}

std::vector<Activation> withItsFamily(const Activation& f)
{
    std::vector<Activation> functions{f};
    for (const ActivationKind& kind : activationKinds()) {
        if (kind.family == f.kind->family && &kind != f.kind)
            functions.emplace_back(kind.id);
    }
    return functions;
}

Figure buildLayerGraphs(const Scene& scene, const Activation& f)
{
    const int index = scene.focus()->layer;
    const Layer& layer = scene.network().layers[index];
    const Trace& next = *scene.next();
    ActivationLook look{.layerSums = next.signal.s[index].row(next.row)};
    if (LoneNeuron::suits(scene) && layer.hasBias()) {
        look.setSum = [index, unbiased = Vector(look.layerSums - layer.bias)](Draft& draft, Index neuron,
                                                                              double s) {
            draft.setup.network.layers[index].bias(neuron) = sumAsOnPaper(s, -unbiased(neuron));
        };
    }
    if (layer.net == Layer::Net::Dot)
        return activationFigure({f}, look);
    // Among distances the least wins, which the function alone does not know.
    return {.title = markup(f.kind->title),
            .plots = layerBars(look.layerSums, next.signal.y[index].row(next.row))};
}

Figure buildActivationGraphs(const Scene& scene)
{
    const Activation& f = *activationInFocus(scene);
    if (f.isOfLayer())
        return buildLayerGraphs(scene, f);
    const NeuronId neuron = *scene.focus();
    ActivationLook look{.zoom = scene.zoom};
    if (LoneNeuron::suits(scene)) {
        const LoneNeuron lone(scene);
        look.point = lone.s;
        look.setSum = [lone](Draft& draft, Index, double s) { lone.setSum(draft, s); };
    } else if (!scene.isRacing && scene.hasReached(Trace::Phase::Sum, neuron.layer)) {
        look.point = scene.next()->s(neuron);
    }
    const Control compare = comparison(scene);
    look.showsFormulas = compare.value != 2; // A whole family's would crowd the graphs out.
    Figure figure = activationFigure(compare.value == 1   ? variationsOf(f)
                                     : compare.value == 2 ? withItsFamily(f)
                                                          : std::vector{f},
                                     look);
    figure.controls = {compare};
    return figure;
}

Figure buildSlopeByOutput(const Scene& scene)
{
    const Activation& f = *activationInFocus(scene);
    const Range range = Activation(*f.kind).range();
    QPolygonF curve;
    // Sums from far out on either side, crowded in the middle at every scale.
    for (int i = -400; i <= 400; ++i) {
        const double s = std::sinh(i / 20.0) * 1e-4;
        curve << QPointF(f.value(s), f.slope(s));
    }
    Plot plot = graphPlot({f}, GraphOf::Slope, sumAxis({f}));
    plot.x = {.label = "$y$", .low = range.low, .high = range.high};
    plot.marks = {Curve{curve, graphStroke(0, 1)}};
    if (const NeuronId neuron = *scene.focus();
        !scene.isRacing && scene.hasReached(Trace::Phase::Output, neuron.layer)) {
        const double s = scene.next()->s(neuron);
        plot.add(Points{QPolygonF({QPointF(f.value(s), f.slope(s))}), {Marker::Circle, Colour::Accent, 6}});
    }
    return {.plots = {plot}, .aspect = 2};
}
} // namespace

FigureKind activationGraphs()
{
    const auto suits = [](const Scene& scene) {
        return activationInFocus(scene) ? Tier::OnRequest : Tier::No;
    };
    return {"activation", Message::tr("Activation function"), FigureKind::Place::Main, suits,
            buildActivationGraphs};
}

FigureKind slopeByOutput()
{
    const auto suits = [](const Scene& scene) {
        const Activation* f = activationInFocus(scene);
        return f && f->kind->family == ActivationKind::Family::Sigmoid ? Tier::OnRequest : Tier::No;
    };
    return {"slope_by_output", Message::tr("Slope against output"), FigureKind::Place::Detail, suits,
            buildSlopeByOutput};
}

} // namespace nc::figures
