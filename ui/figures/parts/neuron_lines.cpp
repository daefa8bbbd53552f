#include "ui/figures/parts/neuron_lines.h"

#include "core/learning/rule.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
constexpr Index mostLines = 32;

void addEdge(Plot& plot, const HalfPlane& side, const Stroke& stroke)
{
    if (const auto edge = side.edgeIn(plot.window()))
        plot.add(Curve{QPolygonF({edge->p1(), edge->p2()}), stroke});
}

bool isSameSide(const HalfPlane& a, const HalfPlane& b)
{
    return a.normal.x() == b.normal.x() && a.normal.y() == b.normal.y() && a.offset == b.offset;
}

void addTrail(Plot& plot, const Scene& scene, const Plane& plane, NeuronId neuron, HalfPlane newer,
              Colour colour)
{
    constexpr std::size_t longest = 7;
    const int link = soleInputLink(scene.network(), neuron.layer);
    const Network* last = &scene.network();
    std::vector<HalfPlane> trail;
    for (const State* state : earlierStates(scene, 600)) {
        const Network& network = state->network();
        if (network.links[link] == last->links[link] &&
            network.layers[neuron.layer] == last->layers[neuron.layer])
            continue;
        last = &network;
        const HalfPlane side = firingSides(network, neuron.layer, plane, plot.window())[neuron.index];
        if (!isSameSide(side, newer))
            trail.push_back(newer = side);
        if (trail.size() == longest)
            break;
    }
    for (std::size_t age = trail.size(); age-- > 0;)
        addEdge(plot, trail[age], {colour.translucent(0.34 * std::pow(0.74, age)), 1.3});
}

QPointF weightVector(const Network& network, NeuronId neuron)
{
    const Matrix& weights = network.links[soleInputLink(network, neuron.layer)].weights;
    return {weights(neuron.index, 0), weights(neuron.index, 1)};
}

/// The weight vector from the origin, shortened by a power of two if it would leave the plot.
void addWeightVector(Plot& plot, const Scene& scene, NeuronId neuron, const Network* after)
{
    const QPointF w = weightVector(scene.network(), neuron);
    const QPointF next = after ? weightVector(*after, neuron) : w;
    const QRectF window = plot.window();
    const QRectF room = window.marginsRemoved(QMarginsF(1, 1, 1, 1) * window.width() * 0.02);
    double divisor = 1;
    while (divisor < 1e6 && room.contains(QPointF()) &&
           !(room.contains(w / divisor) && room.contains(next / divisor)))
        divisor *= 2;
    const QString divided = divisor > 1 ? '/' + rounded(divisor) + '$' : "$";
    plot.add(Arrow{{}, w / divisor, {Colour::Ink, 2.2}, "$\\b{w}" + divided});
    if (w.isNull())
        plot.add(Label{{}, "$\\b{w} = 0$", Colour::Ink, {}, 1.2});
    if (next != w)
        plot.add(Arrow{w / divisor, next / divisor, {Colour::Accent, 2.2}, "$Δ\\b{w}" + divided});

    const int link = soleInputLink(scene.network(), neuron.layer);
    const Handle handle{.action = plain(Message::tr("Move the weight vector")),
                        .tip = plain(Message::tr("Drag to set the weights")),
                        .move =
                            [=](Draft& draft, QPointF to) {
                                for (const Index j : {0, 1}) {
                                    if (const WeightId id{neuron, link, j}; draft.setup.network.contains(id))
                                        draft.setup.network.weight(id) = (j == 0 ? to.x() : to.y()) * divisor;
                                }
                            },
                        .position = w / divisor,
                        .holdsTraining = true,
                        .neuron = neuron};
    plot.pickers.insert(plot.pickers.begin(), pickerOf(handle));
}

/// Dragging a line slides it by its bias; with no bias, it turns about the origin.
Picker linePicker(const Scene& scene, const Plane& plane, NeuronId neuron, const QLineF& edge)
{
    return [=](const Pointer& pointer) -> std::optional<Handle> {
        const auto inPixels = [&](QPointF p) {
            return QPointF(p.x() / pointer.pixel.x(), p.y() / pointer.pixel.y());
        };
        const QPointF at = inPixels(pointer.at);
        if (length(nearestOnSegment({inPixels(edge.p1()), inPixels(edge.p2())}, at) - at) > 6)
            return std::nullopt;
        const int link = soleInputLink(scene.network(), neuron.layer);
        const Vector w = scene.network().links[link].weights.row(neuron.index);
        const auto move = [=, keptAlive = scene](Draft& draft, QPointF to) {
            Network& network = draft.setup.network;
            if (!network.hasShapeOf(keptAlive.network()))
                return;
            const Vector x = plane.inputsAt(asRow(to));
            Link& wires = network.links[link];
            const auto tidy = [step = roundStep(w.norm() / 1000)](double value) {
                return snapped(value, step);
            };
            if (network.layers[neuron.layer].hasBias()) {
                network.weight({neuron}) = tidy(-wires.weights.row(neuron.index).dot(x));
            } else if (const Vector turned = w - x * (w.dot(x) / x.squaredNorm());
                       wires.isFull() && turned.norm() > 0) {
                wires.weights.row(neuron.index) = (turned.normalized() * w.norm()).unaryExpr(tidy);
            }
        };
        return Handle{.action = plain(Message::tr("Move the line")),
                      .tip = plain(Message::tr("Drag to move the line")),
                      .move = move,
                      .holdsTraining = true,
                      .neuron = neuron};
    };
}
} // namespace

int soleInputLink(const Network& network, int layer)
{
    const auto leadsHere = [layer](const Link& link) { return link.to == layer; };
    const auto link = std::ranges::find_if(network.links, leadsHere);
    const bool isSole = std::ranges::count_if(network.links, leadsHere) == 1 && !link->delayed &&
                        network.inputLayers() == std::vector{link->from};
    return isSole ? static_cast<int>(link - network.links.begin()) : -1;
}

bool hasLines(const Scene& scene, int layer)
{
    const Layer& l = scene.network().layers[layer];
    const Dataset& dataset = scene.data().dataset();
    return !l.isInput() && l.net == Layer::Net::Dot && !l.activation->isOfLayer() && l.size <= mostLines &&
           soleInputLink(scene.network(), layer) >= 0 && dataset.features.empty() &&
           dataset.scale != Scale::Unit;
}

std::vector<HalfPlane> firingSides(const Network& network, int layer, const Plane& plane,
                                   const QRectF& window)
{
    // The sum is linear in the plane, so three places fix it.
    const double dx = std::max(1.0, window.width());
    const double dy = std::max(1.0, window.height());
    const Matrix x = plane.inputsAt((Matrix(3, 2) << 0, 0, dx, 0, 0, dy).finished());
    const Matrix& weights = network.links[soleInputLink(network, layer)].weights;
    std::vector<HalfPlane> sides;
    for (Index i = 0; i < weights.rows(); ++i) {
        const auto w = weights.row(i);
        const double bias = network.layers[layer].hasBias() ? network.layers[layer].bias(i) : 0;
        sides.push_back(
            {{w.dot(x.row(1) - x.row(0)) / dx, w.dot(x.row(2) - x.row(0)) / dy}, w.dot(x.row(0)) + bias});
    }
    return sides;
}

int classOfNeuron(const Samples& data, Index neuron)
{
    const Matrix& codes = data.codes();
    const bool isOneHot = codes.cols() > neuron && (codes.col(neuron).array() == 1).count() == 1;
    Index label = neuron;
    if (isOneHot)
        codes.col(neuron).maxCoeff(&label);
    return static_cast<int>(label);
}

void addOutputLines(Figure& figure, Plot& plot, const Scene& scene, const Plane& plane, int layer)
{
    const QRectF window = plot.window();
    const std::vector<HalfPlane> sides = firingSides(scene.network(), layer, plane, window);
    const Trace* next = scene.pending();
    const Network* after =
        next && scene.hasReached(Trace::Phase::Update) && next->after.isFinite() ? &next->after : nullptr;
    const std::vector<HalfPlane> sidesAfter = after ? firingSides(*after, layer, plane, window) : sides;
    const bool isAlone = sides.size() == 1;
    const Stroke pendingStroke{Colour::Accent, 1.8, Qt::DashLine};

    for (NeuronId neuron{layer, 0}; neuron.index < std::ssize(sides); ++neuron.index) {
        const HalfPlane& side = sides[neuron.index];
        const Colour colour =
            isAlone ? Colour::Ink : Colour::ofClass(classOfNeuron(scene.data(), neuron.index));
        if (isAlone || scene.isSingledOut(neuron))
            addTrail(plot, scene, plane, neuron, side, colour);
        if (!isSameSide(side, sidesAfter[neuron.index]))
            addEdge(plot, sidesAfter[neuron.index], pendingStroke);
        addEdge(plot, side, {colour, !isAlone && scene.isSingledOut(neuron) ? 4 : 2.4});

        const std::optional<QLineF> edge = side.edgeIn(window);
        if (isAlone && plane.isInputSpace() && plot.equalScales && window.contains(QPointF()))
            addWeightVector(plot, scene, neuron, after);
        else if (edge)
            plot.add(Normal{edge->pointAt(0.25),
                            side.normal,
                            {colour, 1.8},
                            isAlone ? QString() : QString("$y_{%1}$").arg(neuron.index + 1)});
        if (edge)
            plot.pickers.push_back(linePicker(scene, plane, neuron, *edge));
    }
    figure.legend.push_back({markup(Message::tr("now")), Stroke{Colour::Ink, 2.4}});
    if (scene.snapshot->rule().learns) {
        figure.legend.push_back({markup(Message::tr("next")), pendingStroke});
        if (isAlone)
            figure.legend.push_back(
                {markup(Message::tr("earlier")), Stroke{Colour(Colour::Ink).translucent(0.3), 1.3}});
    }
    if (isAlone && sides[0].normal.isNull() && plane.isWhole())
        figure.caption =
            markup(Message::tr("With $\\b{w} = 0$ there is no line: the answer is the same everywhere."));
}

void addHiddenLines(Figure& figure, Plot& plot, const Scene& scene, const Plane& plane, int layer,
                    bool showsAll)
{
    const Stroke thin{Colour(Colour::Ink).translucent(0.55), 1.2, Qt::DashLine};
    const std::vector<HalfPlane> sides = firingSides(scene.network(), layer, plane, plot.window());
    for (NeuronId neuron{layer, 0}; neuron.index < std::ssize(sides); ++neuron.index) {
        const HalfPlane& side = sides[neuron.index];
        const std::optional<QLineF> edge = side.edgeIn(plot.window());
        if (!edge || !(showsAll || scene.isSingledOut(neuron)))
            continue;
        addEdge(plot, side, scene.isSingledOut(neuron) ? Stroke{Colour::Accent, 2.4} : thin);
        if (scene.isSingledOut(neuron))
            plot.add(Normal{edge->pointAt(0.25), side.normal, {Colour::Accent, 1.8}});
        plot.pickers.push_back(linePicker(scene, plane, neuron, *edge));
    }
    const QString name = markup(Message::tr("hidden"));
    if (showsAll && std::ranges::count(figure.legend, name, &LegendEntry::text) == 0)
        figure.legend.push_back({name, thin});
}

} // namespace nc
