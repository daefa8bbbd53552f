// The data and what the network answers around it.
#include "core/learning/rule.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/controls.h"
#include "ui/figures/parts/neuron_lines.h"
#include "ui/figures/parts/regions.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
/// Exact regions for step neurons that draw lines: no grid is needed.
void addFiringSides(Plot& plot, const Scene& scene, const Plane& plane, int layer)
{
    const QPolygonF whole = cornersOf(plot.window());
    const std::vector<HalfPlane> sides = firingSides(scene.network(), layer, plane, plot.window());
    const Activation& f = *scene.network().layers[layer].activation;
    const bool hasCodes = !scene.evaluation().predicted.empty();
    const Matrix codes = hasCodes ? scene.data().codes() : classCodes(2, 0, false);
    for (int label = 0; label < codes.rows(); ++label) {
        QPolygonF region = whole;
        for (Index i = 0; i < codes.cols(); ++i) {
            const bool fires = codes(label, i) == 1;
            if (sides[i].normal.isNull()) // No line: the answer is f(b) everywhere.
                region = (f.value(sides[i].offset) == 1) == fires ? region : QPolygonF();
            else
                region = (fires ? sides[i] : sides[i].opposite()).clip(region);
        }
        plot.add(Area{{region}, Colour::ofClass(label).pale(regionStrength)});
    }
}

void addNetworkMarks(Figure& figure, Plot& plot, const Scene& scene, const Plane& plane)
{
    const Network& network = scene.network();
    const Wiring wiring(network);
    const int output = wiring.outputs.front();
    const bool isStep = hasStepOutputs(network);
    const bool hasClasses = !scene.evaluation().predicted.empty();
    const auto family = network.layers[output].activation->kind->family;
    // Only then is the line s = 0 the boundary between classes.
    const bool splitsAtZero =
        isStep || (hasClasses && network.outputSize() == 1 &&
                   (family == ActivationKind::Family::Sigmoid ||
                    network.layers[output].activation->kind->id == "linear") &&
                   network.layers[output].activation->value(0) == scene.data().codes().mean());
    const bool isStraight = wiring.outputs.size() == 1 && hasLines(scene, output) && splitsAtZero;
    if (isStraight)
        figure.title =
            markup(network.outputSize() == 1 ? Message::tr("Decision line") : Message::tr("Decision lines"));
    else if (!hasClasses && !isStep)
        figure.title = markup(Message::tr("Output $y$"));
    figure.caption = plane.sliceCaption();

    if (isStraight && isStep) {
        addFiringSides(plot, scene, plane, output);
    } else {
        const Control graded =
            flagControl(scene.view, "graded", Message::tr("Graded"),
                        Message::tr("Shade by how sure the answer is, not just by its class."), true);
        if (hasClasses && !isStep)
            figure.controls.push_back(graded);
        addResponse(plot, scene, plane, graded.value != 0, !isStraight);
    }
    if (isStraight)
        addOutputLines(figure, plot, scene, plane, output);

    std::vector<int> hidden = wiring.order;
    std::erase_if(hidden,
                  [&](int layer) { return wiring.targetColumn[layer] >= 0 || !hasLines(scene, layer); });
    if (hidden.empty())
        return;
    const Control lines = flagControl(scene.view, "hidden_lines", Message::tr("Hidden lines"),
                                      Message::tr("Show where each hidden neuron's sum is zero."),
                                      network.layers[hidden.front()].size <= 4 && plane.isWhole());
    figure.controls.push_back(lines);
    for (const int layer : hidden)
        addHiddenLines(figure, plot, scene, plane, layer, lines.value != 0);
}

Figure buildDecision(const Scene& scene)
{
    const Plane plane(scene);
    const QPolygonF places = plane.samples();
    // The weight vector starts at the origin, so show it unless the data is far away.
    const QRectF bounds = places.boundingRect();
    const bool showsOrigin = plane.isInputSpace() &&
                             length(bounds.center()) < 2 * std::max({bounds.width(), bounds.height(), 1.0});
    Plot plot = plane.plot(places, showsOrigin ? QPolygonF({QPointF()}) : QPolygonF());
    Figure figure{.aspect = 1.2, .controls = plane.controls()};

    allowEditingSamples(figure, plot, scene, places);
    if (scene.snapshot->isEvaluated() && !scene.network().hasDelays() && scene.network().inputSize() > 0)
        addNetworkMarks(figure, plot, scene, plane);
    // The points lie over the lines, but come first in the legend.
    const std::vector<LegendEntry> ofLines = std::exchange(figure.legend, {});
    addSamples(figure, plot, scene, places);
    if (places.size() > 3000) // So many would hide the lines altogether.
        std::ranges::stable_partition(plot.marks, [](const Mark& mark) {
            return std::holds_alternative<Points>(mark) || std::holds_alternative<Area>(mark);
        });
    addMistakes(figure, plot, scene, places);
    addPresentedRing(plot, scene, places);
    figure.legend.insert(figure.legend.end(), ofLines.begin(), ofLines.end());
    figure.plots.push_back(std::move(plot));
    return figure;
}
} // namespace

FigureKind decision()
{
    return {"decision", Message::tr("Decision regions"), FigureKind::Place::Main,
            [](const Scene& scene) {
                return scene.data().dataset().inputs.cols() > 0 ? Tier::General : Tier::No;
            },
            buildDecision};
}

} // namespace nc::figures
