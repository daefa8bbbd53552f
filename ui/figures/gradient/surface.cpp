// The error surface over two chosen weights, with the path taken and the way down.
#include "core/learning/rule.h"
#include "core/rules/gradient/landscape.h"
#include "ui/diagram/neurons.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/controls.h"
#include "ui/figures/parts/regions.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/plot/contours.h"
#include "ui/plot/geometry.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

#include <set>

namespace nc::figures {

namespace {
constexpr Index mostChoices = 200;
constexpr int contourCount = 14;

using WeightPair = std::array<WeightId, 2>;

std::vector<WeightId> choosableWeights(const Network& network)
{
    std::vector<WeightId> result;
    for (NeuronId n; n.layer < network.layerCount(); ++n.layer) {
        for (n.index = 0; n.index < network.layers[n.layer].size && std::ssize(result) < mostChoices;
             ++n.index) {
            std::ranges::copy(network.wiresInto(n), std::back_inserter(result));
            if (network.layers[n.layer].hasBias())
                result.push_back({n});
        }
    }
    return result;
}

QString weightLabel(const Network& network, WeightId id)
{
    const bool isAlone = network.layerCount() == 2 && network.outputSize() == 1;
    if (id.isBias())
        return isAlone ? "$b$" : "$b$ (" + neuronLabel(network, id.neuron) + ')';
    if (isAlone)
        return network.inputSize() == 1 ? "$w$" : QString("$w_{%1}$").arg(id.source + 1);
    return neuronLabel(network, {network.links[id.link].from, id.source}) + " → " +
           neuronLabel(network, id.neuron);
}

QPointF placeIn(const Network& network, const WeightPair& pair)
{
    return {network.weight(pair[0]), network.weight(pair[1])};
}

/// The work of one point of the surface, roughly in multiplications.
double costOfPoint(const Scene& scene)
{
    return static_cast<double>(scene.data().size() * (scene.network().weightCount() + 25) + 100);
}

/// The filled contours. They stay the same while only the two plotted weights move, so the last ones are
/// kept.
struct Relief {
    Setup setup;
    WeightPair pair;
    QRectF window;
    int side = 0;
    std::vector<Mark> marks;
    double lowest = 0; ///< Of the contours.
    double highest = 0;
};

void trace(Relief& relief, const State& state, bool jumps)
{
    const auto lossesOf = [&](const Matrix& places) {
        return lossesAt(state, relief.pair[0], relief.pair[1], places);
    };
    const ScalarField field{relief.window, relief.side,
                            lossesOf(gridPoints(relief.window, relief.side)).cwiseMin(1e100)};
    const double lowest = field.values.minCoeff();
    const double highest = field.values.maxCoeff();
    // Levels crowd toward the bottom, where the interest is. Terraces get a level between each two heights.
    std::vector<double> levels;
    std::set<float> heights;
    if (jumps)
        heights.insert(field.values.begin(), field.values.end());
    if (heights.size() > 1 && heights.size() <= 24) {
        for (auto height = heights.begin(); std::next(height) != heights.end(); ++height)
            levels.push_back((static_cast<double>(*height) + *std::next(height)) / 2);
    } else {
        for (int i = 1; i <= contourCount && highest > lowest; ++i)
            levels.push_back(std::lerp(lowest, highest, std::pow(i / (contourCount + 1.0), 1.7)));
    }
    relief.lowest = levels.empty() ? lowest : levels.front();
    relief.highest = levels.empty() ? highest : levels.back();
    relief.marks.clear();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::vector<QPolygonF> rings =
            field.atLeast(levels[i], jumps ? ScalarField::Sampler(lossesOf) : ScalarField::Sampler());
        relief.marks.emplace_back(Area{rings, Colour(Colour::Positive).pale(0.55 * (i + 1) / levels.size())});
        relief.marks.emplace_back(Curve{field.innerEdges(rings), {Colour(Colour::Positive).pale(0.6), 0.8}});
    }
}

const Relief& reliefOf(const Scene& scene, const State& state, const WeightPair& pair, const QRectF& window,
                       int slot)
{
    static std::array<Relief, 2> kept;
    Relief& relief = kept[slot];
    Setup setup = state.setup;
    setup.network.weight(pair[0]) = setup.network.weight(pair[1]) = 0;
    setup.plan = {state.stage()};
    for (const char* id : {"rate", "momentum"}) { // Neither shapes the surface.
        if (setup.plan[0].settings.find(id))
            setup.plan[0].settings.set(id, 0);
    }
    const bool movesOtherwise = scene.isRacing && state.network().weightCount() > 2;
    const int side =
        std::clamp(static_cast<int>(std::sqrt((movesOtherwise ? 3e6 : 3e7) / costOfPoint(scene))), 12, 90);
    if (relief.setup != setup || relief.pair != pair || relief.window != window || relief.side != side) {
        relief = {std::move(setup), pair, window, side};
        trace(relief, state, hasJumps(state.network()));
    }
    return relief;
}

/// Round the origin, wide enough for the start and for where the weights are now.
QRectF surfaceWindow(const Scene& scene, const WeightPair& pair)
{
    double reach = std::clamp(scene.view.option("surface_reach", 2), 1e-3, 1e6);
    const Network& start = scene.snapshot->run.start->network;
    for (const Network* network :
         {&scene.network(), start.hasShapeOf(scene.network()) ? &start : &scene.network()}) {
        const QPointF place = placeIn(*network, pair);
        while (reach < 1e100 && std::max(std::abs(place.x()), std::abs(place.y())) > reach)
            reach *= 2;
    }
    return scene.zoom.value_or(QRectF(-reach, -reach, 2 * reach, 2 * reach));
}

State withSteps(State state)
{
    for (Layer& layer : state.setup.network.layers) {
        if (!layer.isInput())
            layer.activation = Activation(layer.activation->range().low < 0 ? "sign" : "threshold");
    }
    return state;
}

void addDescent(Figure& figure, Plot& plot, const Scene& scene, const WeightPair& pair)
{
    const QPointF now = placeIn(scene.network(), pair);
    QPolygonF path({now});
    for (const State* state : earlierStates(scene, 600)) {
        if (const QPointF place = placeIn(state->network(), pair); place != path.last())
            path << place;
    }
    const Stroke pathStroke{Colour::Ink, 1.5};
    plot.add(Curve{path, pathStroke});
    if (path.size() <= 60)
        plot.add(Points{path, {Marker::Circle, Colour::Ink, 2.2}});
    plot.add(Points{path.mid(path.size() - 1), {Marker::Circle, Colour::Ink, 4, Marker::Hollow}});
    figure.legend.push_back({markup(Message::tr("path")), pathStroke});
    if (const std::optional<Network> gradient = lossGradient(scene.state())) {
        // Only its direction: its length is no distance in this plane.
        const QPointF down = -placeIn(*gradient, pair);
        if (length(down) > 5e-4)
            plot.add(Normal{now, down, {Colour::Accent, 2.2}, "$−∇E$"});
    }
    plot.add(Points{QPolygonF({now}), {Marker::Circle, Colour::Accent, 5.5}});

    const auto startAt = [pair](Draft& draft, QPointF at) {
        Network& network = draft.setup.network;
        if (!network.contains(pair[0]) || !network.contains(pair[1]))
            return;
        network.weight(pair[0]) = snapped(at.x(), 0.01);
        network.weight(pair[1]) = snapped(at.y(), 0.01);
        draft.startsAnew = true;
    };
    plot.pickers.emplace_back([startAt](const Pointer&) {
        return Handle{.action = plain(Message::tr("Start from here")),
                      .tip = plain(Message::tr("Click to start from here")),
                      .move = startAt,
                      .movesOnPress = true,
                      .holdsTraining = true};
    });
}

Figure buildSurface(const Scene& scene)
{
    const Network& network = scene.network();
    const std::vector<WeightId> weights = choosableWeights(network);
    std::vector<Message> names;
    names.reserve(weights.size());
    for (const WeightId id : weights)
        names.push_back(Message::verbatim("%1").arg(markupToPlain(weightLabel(network, id)).toStdString()));
    const Control across = choiceControl(scene.view, "surface_across", Message::verbatim("→"),
                                         Message::tr("The weight plotted across."), names, 0);
    Control up = choiceControl(scene.view, "surface_up", Message::verbatim("↑"),
                               Message::tr("The weight plotted upward."), names, 1);
    if (up.value == across.value)
        up.value = std::fmod(up.value + 1, static_cast<double>(weights.size()));
    const WeightPair pair{weights[static_cast<std::size_t>(across.value)],
                          weights[static_cast<std::size_t>(up.value)]};

    Figure figure{.aspect = 1.2};
    if (weights.size() > 2) {
        figure.controls = {across, up};
        figure.caption = markup(Message::tr("A slice: the other weights stay as they are now."));
    }
    const Control steps =
        flagControl(scene.view, "surface_steps", Message::tr("Beside a step"),
                    Message::tr("Also show the surface that step functions would give."), false);
    const bool isSigmoid = network.layers[network.outputLayers().front()].activation->kind->family ==
                           ActivationKind::Family::Sigmoid;
    if (isSigmoid)
        figure.controls.push_back(steps);

    for (int slot = 0; slot < (isSigmoid && steps.value != 0 ? 2 : 1); ++slot) {
        Plot plot{.x = {weightLabel(network, pair[0])},
                  .y = {weightLabel(network, pair[1])},
                  .equalScales = true,
                  .zoomable = true};
        plot.setWindow(surfaceWindow(scene, pair));
        const Relief& relief =
            reliefOf(scene, slot == 0 ? scene.state() : withSteps(scene.state()), pair, plot.window(), slot);
        plot.marks = relief.marks;
        if (slot == 0) {
            figure.legend = {
                {"$E ≥ " + rounded(relief.highest, 2) + '$', Colour(Colour::Positive).pale(0.55)},
                {"$E < " + rounded(relief.lowest, 2) + '$', Colour(Colour::Paper)}};
            addDescent(figure, plot, scene, pair);
        } else {
            plot.add(Points{QPolygonF({placeIn(network, pair)}), {Marker::Circle, Colour::Accent, 5.5}});
            figure.plots[0].title = markup(Message::tr("Smooth: a slope"));
            plot.title = markup(Message::tr("Step: terraces"));
            figure.legend[0].text = markup(Message::tr("high error"));
            figure.legend[1].text = markup(Message::tr("low error"));
            figure.aspect = 1.8;
        }
        figure.plots.push_back(std::move(plot));
    }
    return figure;
}
} // namespace

FigureKind surface()
{
    const auto suits = [](const Scene& scene) {
        const bool applies = scene.snapshot->isEvaluated() && targetsFit(scene.state().setup) &&
                             !scene.network().hasDelays() &&
                             scene.snapshot->rule().geometry == Rule::Geometry::Boundary;
        return applies && scene.network().weightCount() >= 2 && costOfPoint(scene) < 1e6 ? Tier::OnRequest
                                                                                         : Tier::No;
    };
    return {"surface", Message::tr("Error surface"), FigureKind::Place::Main, suits, buildSurface};
}

} // namespace nc::figures
