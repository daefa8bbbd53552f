// A Hopfield network over time: energy and overlaps during recall, and stable patterns during storage.
#include "core/learning/rule.h"
#include "core/rules/hopfield/recall.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/charts.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
constexpr Index mostPatternsFollowed = 64;

/// The states since the cue, or anything else, was last changed.
struct RecallSoFar {
    explicit RecallSoFar(const Scene& scene)
    {
        const Snapshot& snapshot = *scene.snapshot;
        Step start = 0;
        for (const auto& event : snapshot.run.events)
            start = event->step <= snapshot.step() ? event->step : start;
        std::vector<const Moment*> moments;
        for (const auto& moment : snapshot.history) {
            if (moment->step >= start && moment->stage == scene.state().progress.stage &&
                moment->readings.outputs.size() == scene.network().layers[0].size) {
                moments.push_back(moment.get());
            }
        }
        states.resize(std::ssize(moments), scene.network().layers[0].size);
        // Far into a long run, the first tick may not have been recorded.
        const Progress& progress = scene.state().progress;
        if (start == 0)
            start = std::max<Step>(0, progress.step - progress.stageEpoch * snapshot.epochLength -
                                          progress.position);
        for (const Moment* moment : moments) {
            states.row(std::ssize(ticks)) = moment->readings.outputs;
            ticks.push_back(static_cast<double>(moment->step - start));
        }
        const auto sweep = static_cast<double>(std::max<Index>(snapshot.epochLength, 1));
        time = {.label = markup(Message::tr("tick")),
                .high = sweep * std::max(sweep > 1 ? 2.0 : 4.0, std::ceil(ticks.back() / sweep)),
                .whole = true};
    }

    /// Adds a value of each state as a curve with a dot at the present.
    QPolygonF addCurve(Plot& plot, const Vector& values, const Stroke& stroke, const Marker& end) const
    {
        QPolygonF curve;
        for (Index i = 0; i < values.size(); ++i)
            curve << QPointF(ticks[i], values(i));
        plot.add(Curve{curve, stroke});
        plot.add(Points{QPolygonF({curve.last()}), end});
        return curve;
    }

    Matrix states;
    std::vector<double> ticks;
    Axis time;
};

Matrix patternsFollowed(const Scene& scene)
{
    const Matrix patterns = patternsOf(scene.state().setup);
    return patterns.topRows(std::min(patterns.rows(), mostPatternsFollowed));
}

Figure buildEnergy(const Scene& scene)
{
    const RecallSoFar recall(scene);
    const Vector values = energies(scene.network(), recall.states);
    Figure figure{.aspect = 1.8, .reading = rounded(values(values.size() - 1), 6)};
    Plot plot{.x = recall.time};
    QPolygonF level;
    if (const Matrix patterns = patternsFollowed(scene); patterns.rows() > 0) {
        const Index nearest = recalled(recall.states.bottomRows(1), patterns).pattern;
        const double depth = energies(scene.network(), patterns.row(nearest))(0);
        level = QPolygonF({QPointF(0, depth), QPointF(plot.x.high, depth)});
        const Stroke stroke{Colour::ofSeries(static_cast<int>(nearest)), 1.3, Qt::DashLine};
        plot.add(Curve{level, stroke});
        plot.add(Label{level.first(), markup(Message::tr("pattern %1").arg(nearest + 1)), stroke.colour,
                       Qt::AlignLeft | Qt::AlignBottom, 0.9});
    }
    const QPolygonF curve =
        recall.addCurve(plot, values, {Colour::Ink, 2}, {Marker::Circle, Colour::Accent, 4.5});
    plot.y = axisFromZero({curve, level}, "$E$");
    if (std::max(values.maxCoeff(), level.value(0).y()) <= 0 && plot.y.low < 0)
        plot.y.high = 0;
    figure.plots.push_back(std::move(plot));
    return figure;
}

Figure buildOverlaps(const Scene& scene)
{
    constexpr Index mostNamed = 6;
    const RecallSoFar recall(scene);
    const Matrix patterns = patternsFollowed(scene);
    const Matrix values = overlaps(recall.states, patterns);
    const Index nearest = recalled(recall.states.bottomRows(1), patterns).pattern;
    Figure figure{.aspect = 2.2};
    Plot plot{.x = recall.time, .y = {.label = "$m$", .low = -1.1, .high = 1.1}};
    for (int i = 0; i < patterns.rows(); ++i) {
        const bool isNamed = patterns.rows() <= mostNamed || i == nearest;
        const Colour colour = isNamed ? Colour::ofSeries(i) : Colour(Colour::Muted).translucent(0.35);
        const Marker end{Marker::ofSeries(i).shape, colour, isNamed ? 4.5 : 1};
        recall.addCurve(plot, values.col(i).transpose(), {colour, isNamed ? 2.0 : 1.0}, end);
        if (isNamed)
            figure.legend.push_back(
                {QString("$m_{%1} = %2$").arg(i + 1).arg(rounded(values(values.rows() - 1, i), 3)), end});
    }
    figure.plots.push_back(std::move(plot));
    return figure;
}

Figure buildCapacity(const Scene& scene)
{
    const auto all = static_cast<double>(std::max<Index>(scene.data().size(), 2));
    Plot plot{.x = {.label = markup(Message::tr("patterns stored")), .high = all, .whole = true},
              .y = {.high = all, .whole = true}};
    plot.add(Curve{QPolygonF({QPointF(0, 0), QPointF(all, all)}),
                   {Colour(Colour::Muted).pale(0.6), 1, Qt::DotLine}});
    if (const double limit = 0.14 * static_cast<double>(scene.network().layers[0].size);
        limit >= 2 && limit < all) {
        plot.add(
            Curve{QPolygonF({QPointF(limit, 0), QPointF(limit, all)}), {Colour::Alarm, 1.3, Qt::DashLine}});
        plot.add(Label{{limit, all}, "$0.14 N$ ", Colour::Alarm, Qt::AlignRight | Qt::AlignTop, 0.9});
    }
    QPolygonF curve;
    for (const auto [stored, stable] : scene.snapshot->storage)
        curve << QPointF(static_cast<double>(stored), static_cast<double>(stable));
    plot.add(Curve{curve, {Colour::Ink, 2}});
    plot.add(Points{QPolygonF({curve.last()}), {Marker::Circle, Colour::Accent, 4.5}});
    return {.plots = {plot},
            .aspect = 1.8,
            .reading = plain(Message::tr("%1 of %2").arg(curve.last().y()).arg(curve.last().x()))};
}

bool isRecalling(const Scene& scene)
{
    return isHopfield(scene.network()) && scene.snapshot->history.back()->readings.outputs.size() > 0;
}
} // namespace

FigureKind energy()
{
    return {"energy", Message::tr("Energy"), FigureKind::Place::Curve,
            [](const Scene& scene) { return isRecalling(scene) ? Tier::ForTheNetwork : Tier::No; },
            buildEnergy};
}

FigureKind patternOverlaps()
{
    const auto suits = [](const Scene& scene) {
        return isRecalling(scene) && scene.snapshot->isEvaluated() ? Tier::ForTheNetwork : Tier::No;
    };
    return {"overlaps", Message::tr("Overlap with each pattern"), FigureKind::Place::Detail, suits,
            buildOverlaps};
}

FigureKind capacity()
{
    return {"capacity", Message::tr("Stable patterns"), FigureKind::Place::Curve,
            [](const Scene& scene) {
                return isHopfield(scene.network()) && !scene.snapshot->storage.empty() ? Tier::ForTheNetwork
                                                                                       : Tier::No;
            },
            buildCapacity};
}

} // namespace nc::figures
