// What a neuron answers to every input: a curve along one input, and a map over two.
#include "ui/diagram/neurons.h"
#include "ui/figures/activation/graphs.h"
#include "ui/figures/activation/lone_neuron.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/charts.h"
#include "ui/figures/parts/regions.h"
#include "ui/figures/parts/relief.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
double inputReach(const LoneNeuron& neuron)
{
    const double largest =
        std::max(neuron.x.cwiseAbs().maxCoeff(), neuron.isRadial ? neuron.w.cwiseAbs().maxCoeff() : 0);
    return largest > 3 ? roundStep(std::min(largest, 1e150)) : 3;
}

/// The output along the first input.
QPolygonF responseOf(const LoneNeuron& neuron, const Axis& axis)
{
    QPolygonF curve;
    if (const double w = neuron.w(0); !neuron.isRadial && !neuron.f.isOfLayer() && w != 0) {
        // The graph of f itself, stretched and shifted, so that its jumps stay exact.
        const double rest = neuron.s - w * neuron.x(0);
        const auto [low, high] = std::minmax({w * axis.low + rest, w * axis.high + rest});
        curve = graphCurve(neuron.f, GraphOf::Value, low, high);
        for (QPointF& point : curve)
            point.setX((point.x() - rest) / w);
        return curve;
    }
    const Eigen::VectorXd x = Eigen::VectorXd::LinSpaced(601, axis.low, axis.high);
    const Eigen::VectorXd y = neuron.outputsAt(neuron.alongFirstInput(x));
    for (Index i = 0; i < x.size(); ++i) {
        if (i > 0 && y(i) != y(i - 1) && (neuron.f.isStep() || neuron.f.isCompetitive()))
            curve << QPointF(notANumber, notANumber);
        curve << QPointF(x(i), y(i));
    }
    return curve;
}

Figure buildResponseCurve(const Scene& scene)
{
    const std::vector<LoneNeuron> neurons = LoneNeuron::allOf(scene);
    const LoneNeuron& first = neurons.front();
    const Index inputs = first.x.size();
    const double reach = inputReach(first);
    Plot plot{.x = {.label = '$' + indexedSymbol("x", 0, inputs) + '$',
                    .low = scene.zoom ? scene.zoom->left() : -reach,
                    .high = scene.zoom ? scene.zoom->right() : reach},
              .zoomable = true};
    Figure figure{.aspect = 2};
    std::vector<QPolygonF> curves;
    QPolygonF now;
    for (const LoneNeuron& neuron : neurons) {
        const Stroke stroke = graphStroke(curves.size(), neurons.size());
        plot.add(Curve{curves.emplace_back(responseOf(neuron, plot.x)), stroke});
        now << QPointF(neuron.x(0), neuron.y);
        if (neurons.size() > 1)
            figure.legend.push_back({neuronLabel(scene.network(), neuron.id), stroke});
    }
    if (const Range range = first.f.range(); std::isfinite(range.high - range.low))
        curves.push_back(QPolygonF({QPointF(0, range.low), QPointF(0, range.high)}));
    plot.y = axisFromZero(curves, "$y$");
    plot.y.low = std::min(plot.y.low, -0.08 * plot.y.high);
    plot.add(Points{now, {Marker::Circle, Colour::Accent, 5.5}});
    plot.pickers.emplace_back([first, step = roundStep(plot.window().width() / 100)](
                                  const Pointer& pointer) -> std::optional<Handle> {
        if (!pointer.isNear({first.x(0), pointer.at.y()}))
            return std::nullopt;
        return Handle{
            .action = plain(Message::tr("Change the input")),
            .move = [=](Draft& draft, QPointF to) { first.setInput(draft, 0, snapped(to.x(), step)); }};
    });
    figure.plots = {plot};
    if (inputs == 2)
        figure.title = markup(Message::tr("Response at $x_2 = %1$").arg(first.x(1)));
    else if (inputs > 2)
        figure.title = markup(Message::tr("Response, with the other inputs held"));
    return figure;
}

void addDraggablePlace(Plot& plot, QPointF place, const Message& action,
                       const std::function<void(Draft&, QPointF)>& move)
{
    plot.pickers.emplace_back([=](const Pointer& pointer) {
        return pointer.isNear(place)
                   ? std::optional(Handle{.action = plain(action), .move = move, .position = place})
                   : std::nullopt;
    });
}

void addOutputShades(Figure& figure, Plot& plot, const LoneNeuron& neuron)
{
    constexpr double strongest = 0.42;
    ScalarField field{plot.window(), 81};
    field.values = neuron.outputsAt(gridPoints(field.rect, field.side));
    const Range range = neuron.f.range();
    const double largest = std::isfinite(range.high - range.low) ? std::max(range.high, -range.low)
                                                                 : field.values.cwiseAbs().maxCoeff();
    if (!(largest > 0) || !std::isfinite(largest))
        return;
    const bool goesNegative = field.values.minCoeff() < -0.1 * largest;
    if (neuron.f.isStep() || neuron.f.isCompetitive()) {
        plot.add(Area{{cornersOf(field.rect)}, Colour(Colour::Negative).pale(regionStrength)});
        plot.add(Area{field.atLeast(0.5, [&](const Matrix& x) { return neuron.outputsAt(x); }),
                      Colour(Colour::Positive).pale(regionStrength)});
        figure.legend.push_back({"$y = 1$", Colour(Colour::Positive).pale(regionStrength)});
        figure.legend.push_back(
            {"$y = " + rounded(range.low) + '$', Colour(Colour::Negative).pale(regionStrength)});
        return;
    }
    field.values /= largest;
    addSignedBands(plot, field, strongest);
    plot.scale = signedScale("$y$", largest, goesNegative, strongest);
}

void addWindowRing(Figure& figure, Plot& plot, const LoneNeuron& neuron, QPointF centre)
{
    const double shift = centreOf(neuron.f);
    const double radius = shift + neuron.f.settings["sigma"];
    if (radius <= 0)
        return;
    const Stroke stroke{Colour::Ink, 1.6, Qt::DashLine};
    plot.add(Curve{arc(centre, radius), stroke});
    plot.add(
        Points{QPolygonF({centre + QPointF(radius, 0)}), {Marker::Circle, Colour::Ink, 4.5, Marker::Hollow}});
    figure.legend.push_back({markup(Message::tr("width $σ = %1$").arg(radius - shift)), stroke});
    plot.pickers.emplace_back([=, layer = neuron.id.layer](const Pointer& pointer) -> std::optional<Handle> {
        if (std::abs(length(pointer.at - centre) - radius) > 9 * pointer.pixel.x())
            return std::nullopt;
        const auto move = [=, step = roundStep(3 * pointer.pixel.x())](Draft& draft, QPointF to) {
            draft.setup.network.layers[layer].activation->settings.set(
                "sigma", std::max(snapped(length(to - centre) - shift, step), step));
        };
        return Handle{.action = plain(Message::tr("Change the width")), .move = move};
    });
}

void addZeroLine(Figure& figure, Plot& plot, const LoneNeuron& neuron, QPointF w)
{
    const std::optional<QLineF> line = HalfPlane{w, neuron.b.value_or(0)}.edgeIn(plot.window());
    if (!line)
        return;
    const Stroke stroke{Colour::Ink, 1.6, Qt::DashLine};
    plot.add(Curve{QPolygonF({line->p1(), line->p2()}), stroke});
    figure.legend.push_back({"$s = 0$", stroke});
    plot.pickers.emplace_back([=, id = neuron.id, hasBias = neuron.b.has_value()](
                                  const Pointer& pointer) -> std::optional<Handle> {
        if (!hasBias || !pointer.isNear(nearestOnSegment(*line, pointer.at)))
            return std::nullopt;
        const auto move = [=, step = roundStep(3 * pointer.pixel.x() * length(w))](Draft& draft, QPointF to) {
            draft.setup.network.weight({id}) = snapped(-dot(w, to), step);
        };
        return Handle{.action = plain(Message::tr("Change the bias")), .move = move};
    });
}

Figure buildResponseMap(const Scene& scene)
{
    const Control inSpace = reliefControl(scene.view, "response_3d");
    if (inSpace.value != 0 && responseRelief().suits(scene)) {
        Figure figure = responseRelief().build(scene);
        figure.controls = {inSpace};
        return figure;
    }
    const LoneNeuron neuron(scene);
    const QPointF x(neuron.x(0), neuron.x(1));
    const QPointF w(neuron.w(0), neuron.w(1));
    const double reach = inputReach(neuron);
    Figure figure{.reading = markupToPlain("$y$") + " = " + rounded(neuron.y), .controls = {inSpace}};
    Plot plot{.x = {.label = "$x_1$"}, .y = {.label = "$x_2$"}, .equalScales = true, .zoomable = true};
    plot.setWindow(scene.zoom.value_or(QRectF(-reach, -reach, 2 * reach, 2 * reach)));
    addOutputShades(figure, plot, neuron);

    addDraggablePlace(plot, x, Message::tr("Change the input"),
                      [](Draft& draft, QPointF to) { draft.setup.probe.input = asRow(to); });
    addDraggablePlace(plot, w, Message::tr("Change the weights"), [neuron](Draft& draft, QPointF to) {
        draft.setup.network.links[neuron.link].weights.row(neuron.id.index) = asRow(to);
    });
    if (neuron.isRadial) {
        if (neuron.f.settings.find("sigma"))
            addWindowRing(figure, plot, neuron, w);
        plot.add(Curve{QPolygonF({w, x}), {Colour::Accent, 1.4, Qt::DotLine}});
        plot.add(Points{QPolygonF({w}), {Marker::Diamond, Colour::Ink, 6}});
        plot.add(Label{w, R"($\b{w}$)", Colour::Ink, {}, 1.2});
    } else {
        addZeroLine(figure, plot, neuron, w);
        plot.add(Arrow{{}, w, {Colour::Ink, 2}, R"($\b{w}$)"});
    }
    plot.add(Points{QPolygonF({x}), {Marker::Circle, Colour::Accent, 7}});
    plot.add(Label{x, R"($\b{x}$)", Colour::Accent, {}, 1.2});
    figure.plots = {plot};
    return figure;
}
} // namespace

FigureKind responseCurve()
{
    const auto suits = [](const Scene& scene) {
        return LoneNeuron::suits(scene) ? Tier::LastResort : Tier::No;
    };
    return {"response", Message::tr("Response curve"), FigureKind::Place::Curve, suits, buildResponseCurve};
}

FigureKind responseMap()
{
    const auto suits = [](const Scene& scene) {
        return LoneNeuron::suits(scene) && scene.network().inputSize() == 2 ? Tier::OnRequest : Tier::No;
    };
    return {"response_map", Message::tr("Response map"), FigureKind::Place::Main, suits, buildResponseMap};
}

} // namespace nc::figures
