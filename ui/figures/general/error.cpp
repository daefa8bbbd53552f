// How the run has gone so far.
#include "core/learning/rule.h"
#include "core/learning/symbols.h"
#include "core/rules/gradient/topology.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/charts.h"
#include "ui/figures/parts/controls.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
/// A count holds its value until it changes.
QPolygonF asStairs(const QPolygonF& curve)
{
    QPolygonF stairs;
    for (const QPointF point : curve) {
        if (!stairs.isEmpty() && stairs.last().y() != point.y())
            stairs << QPointF(point.x(), stairs.last().y());
        stairs << point;
    }
    return stairs;
}

Axis logarithmicAxis(const std::vector<QPolygonF>& curves)
{
    double low = infinity;
    double high = 0;
    for (const QPolygonF& curve : curves) {
        for (const QPointF point : curve) {
            if (isFinite(point) && point.y() > 0)
                std::tie(low, high) = std::pair(std::min(low, point.y()), std::max(high, point.y()));
        }
    }
    const double top = high > 0 ? std::ceil(std::log10(high)) : 0;
    const double bottom = high > 0 ? std::min(std::floor(std::log10(low)), top - 1) : -1;
    return {.low = std::pow(10.0, bottom), .high = std::pow(10.0, top), .logarithmic = true};
}

Figure buildError(const Scene& scene)
{
    const Rule& rule = scene.snapshot->rule();
    const Score& now = scene.evaluation().training;
    const bool counts = rule.countsErrors && !std::isnan(now.accuracy);
    const TimeAxis time(scene);
    std::vector<QPolygonF> curves;
    for (const auto part : {&Moment::training, &Moment::test}) {
        const QPolygonF curve = historyOf(scene, time, [&](const Moment& moment) {
            // Another stage has another kind of loss.
            if (moment.stage != scene.state().progress.stage)
                return notANumber;
            return counts ? static_cast<double>((moment.*part).errors) : (moment.*part).loss;
        });
        if (part == &Moment::training || !scene.data().testRows().empty())
            curves.push_back(counts ? asStairs(curve) : curve);
    }

    Figure figure{.title = markup(counts ? Message::tr("Misclassified points") : rule.lossTitle),
                  .aspect = 1.8};
    const Control logarithmic = flagControl(scene.view, "logarithmic", Message::tr("Log"),
                                            Message::tr("A logarithmic axis shows small losses."), false);
    Plot plot{.x = time.axis,
              .y = logarithmic.value != 0 && !counts ? logarithmicAxis(curves) : axisFromZero(curves)};
    plot.y.label = markup(counts ? Message::tr("errors") : Message::verbatim("$E$"));
    plot.y.whole = counts;
    for (const Milestone& milestone : milestones(scene.state())) {
        const double at = time.at(milestone.step);
        plot.add(Curve{QPolygonF({QPointF(at, plot.y.low), QPointF(at, plot.y.high)}),
                       {Colour::Accent, 1.2, Qt::DotLine}});
    }
    addTrainingAndTest(figure, plot, curves[0], curves.size() > 1 ? curves[1] : QPolygonF());
    figure.plots.push_back(std::move(plot));

    if (counts) {
        figure.reading =
            plain(Message::tr("%1 of %2").arg(now.errors).arg(scene.data().trainingRows().size()));
    } else {
        figure.controls.push_back(logarithmic);
        figure.reading = rounded(now.loss);
        if (!std::isnan(now.accuracy) && rule.geometry == Rule::Geometry::Boundary)
            figure.reading = plain(
                Message::tr("%1 · %2 right").arg(now.loss).arg(percentText(now.accuracy).toStdString()));
        if (curves.size() > 1)
            figure.reading =
                plain(Message::tr("%1 · test %2").arg(now.loss).arg(scene.evaluation().test.loss));
        // A loss on standardised targets says little by itself, and unlike targets have no common unit.
        if (scene.data().dataset().standardisesTargets && !std::isnan(now.r2)) {
            figure.reading = "R² " + rounded(now.r2, 3);
            if (scene.data().d().cols() == 1)
                figure.reading += " · RMSE " + rounded(now.rmse, 3);
        }
    }
    return figure;
}

Figure buildWeights(const Scene& scene)
{
    constexpr std::size_t mostShown = 8;
    const NeuronId neuron = *scene.focus();
    std::vector<WeightId> shown = scene.network().wiresInto(neuron);
    const bool isCut = shown.size() > mostShown;
    shown.resize(std::min(shown.size(), mostShown));
    if (scene.network().contains(WeightId{neuron}))
        shown.push_back({neuron});

    const TimeAxis time(scene);
    Figure figure{.aspect = 1.8};
    Plot plot{.x = time.axis};
    std::vector<QPolygonF> curves;
    for (int i = 0; i < std::ssize(shown); ++i) {
        QPolygonF curve = historyOf(scene, time, [&](const Moment& moment) {
            return moment.state && moment.state->network().contains(shown[i])
                       ? moment.state->network().weight(shown[i])
                       : notANumber;
        });
        // Moments without a checkpoint are passed over, but a gap in the history stays.
        curve.removeIf([](QPointF point) { return std::isfinite(point.x()) && !isFinite(point); });
        const Stroke stroke =
            shown[i].isBias() ? Stroke{Colour::Ink, 1.6, Qt::DashLine} : Stroke{Colour::ofSeries(i), 1.8};
        plot.add(Curve{curve, stroke});
        plot.add(Points{curve.mid(curve.size() - 1), {Marker::ofSeries(i).shape, stroke.colour, 4}});
        figure.legend.push_back(
            {'$' + markup(explain::weightSymbol(scene.network(), shown[i])) + '$', stroke});
        curves.push_back(curve);
    }
    plot.y = axisFromZero(curves);
    figure.plots.push_back(std::move(plot));
    if (const Layer& layer = scene.network().layers[neuron.layer];
        layer.size > 1 || scene.network().layerCount() > 2)
        figure.title =
            markup(Message::tr("Weights into $%1$").arg(explain::outputSymbol(scene.network(), neuron)));
    if (isCut)
        figure.caption = markup(Message::tr("Only the first %1 weights are shown.").arg(mostShown));
    return figure;
}
} // namespace

FigureKind error()
{
    const auto suits = [](const Scene& scene) {
        return scene.snapshot->rule().learns && !std::isnan(scene.evaluation().training.loss) ? Tier::General
                                                                                              : Tier::No;
    };
    return {"error", Message::tr("Error curve"), FigureKind::Place::Curve, suits, buildError};
}

FigureKind weights()
{
    const auto suits = [](const Scene& scene) {
        return scene.snapshot->rule().learns && scene.focus() ? Tier::Fallback : Tier::No;
    };
    return {"weights", Message::tr("Weights over time"), FigureKind::Place::Curve, suits, buildWeights};
}

} // namespace nc::figures
