// A weight vector that turns toward its inputs, with a probe that shows the angle between them.
#include "core/learning/rule.h"
#include "core/network/forward.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/prototype_marks.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

#include <numbers>

namespace nc::figures {

namespace {
void addProbe(Figure& figure, Plot& plot, const Scene& scene, int link)
{
    constexpr double degree = std::numbers::pi / 180;
    const double direction = scene.view.option("probe_angle", 150) * degree;
    const QPointF x(std::cos(direction), std::sin(direction));
    const Network& network = scene.network();
    const int layer = network.links[link].to;
    const NeuronId neuron = scene.focus()->layer == layer ? *scene.focus() : NeuronId{layer, 0};
    const QPointF w(network.links[link].weights(neuron.index, 0),
                    network.links[link].weights(neuron.index, 1));
    const Signals signal = respond(network, Wiring(network), asRow(x));
    const double y = signal.y[layer](1, neuron.index);

    const Colour colour = Colour::ofClass(2);
    plot.add(Curve{QPolygonF({{}, x}), {colour, 2}});
    plot.add(Points{QPolygonF({x}), {Marker::Diamond, colour, 7}});
    plot.add(Label{x, markup(Message::tr("probe")), colour});
    if (w.isNull()) {
        figure.caption = markup(
            Message::tr("Probe: $y = %1$. A zero vector has no direction, so there is no angle.").arg(y));
    } else {
        const double turn = std::remainder(direction - std::atan2(w.y(), w.x()), 2 * std::numbers::pi);
        const double middle = direction - turn / 2;
        plot.add(Curve{arc({}, 0.22, direction - turn, direction), {colour, 1.5}});
        plot.add(
            Label{QPointF(std::cos(middle), std::sin(middle)) * 0.33, "$φ$", colour, Qt::AlignCenter, 1.2});
        figure.caption =
            markup(Message::tr("Probe: $\\b{w}·\\b{x} = ‖\\b{w}‖ cos φ = %1·cos %2° = %3$,  output $y = %4$")
                       .arg(length(w))
                       .arg(std::abs(turn) / degree)
                       .arg(dot(w, x))
                       .arg(y));
    }
    const Handle handle{.action = plain(Message::tr("Move the probe")),
                        .tip = plain(Message::tr("Drag round the circle to test the neuron")),
                        .move = [](Draft& draft, QPointF to) {
                            draft.view.options["probe_angle"] =
                                std::round(std::atan2(to.y(), to.x()) / degree);
                        }};
    plot.pickers.insert(plot.pickers.begin(), [handle, x](const Pointer& pointer) {
        return pointer.isNear(x) ? std::optional(handle) : std::nullopt;
    });
}

Figure buildVectors(const Scene& scene)
{
    const int link = prototypeLink(scene);
    const Plane plane(scene);
    const QPolygonF places = plane.samples();
    Figure figure;
    Plot plot = prototypePlot(figure, scene, plane, places, link);
    const std::vector<LegendEntry> later = std::exchange(figure.legend, {});
    addSamples(figure, plot, scene, places);
    figure.legend.insert(figure.legend.end(), later.begin(), later.end());
    addPresentedRing(plot, scene, places);
    addPrototypes(figure, plot, scene, plane, link, {.asArrows = plane.isInputSpace(), .coloured = false});
    if (plane.isInputSpace() && scene.snapshot->isEvaluated() && !scene.network().hasDelays())
        addProbe(figure, plot, scene, link);
    figure.plots.push_back(std::move(plot));
    return figure;
}
} // namespace

FigureKind vectors()
{
    const auto suits = [](const Scene& scene) {
        return prototypeLink(scene) >= 0 && scene.snapshot->rule().geometry == Rule::Geometry::Direction
                   ? Tier::ForTheRule
                   : Tier::No;
    };
    return {"vectors", Message::tr("Weight vector"), FigureKind::Place::Main, suits, buildVectors};
}

} // namespace nc::figures
