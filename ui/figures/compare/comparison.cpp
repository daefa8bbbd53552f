#include "ui/figures/kinds.h"

#include "core/learning/rule.h"
#include "ui/figures/compare/difference.h"
#include "ui/figures/parts/charts.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <QPainter>

namespace nc::figures {

namespace {
/// The pinned run, then the present one.
struct ComparedRuns {
    explicit ComparedRuns(const Scene& scene) : scenes{scene, scene}
    {
        const Snapshot& pinned = *scene.pinned;
        scenes[0].snapshot = scene.pinned;
        scenes[0].phase = Scene::wholeStep;
        scenes[0].hidesUpdate |= scene.phase != Scene::wholeStep && !scene.hasReached(Trace::Phase::Update);
        scenes[0].hover = {};
        scenes[0].selected.reset();
        scenes[0].pinned = scenes[1].pinned = nullptr;

        const RunDifference difference = differenceBetween(pinned.run, scene.snapshot->run);
        const bool isSame = difference.first.empty();
        labels = {markup(isSame ? Message::tr("Pinned") : Message::tr("Pinned: %1").arg(difference.first)),
                  markup(isSame ? Message::tr("Now") : Message::tr("Now: %1").arg(difference.second))};
        parting = difference.from;
    }

    std::array<Scene, 2> scenes;
    std::array<QString, 2> labels;
    Step parting = 0;
};

const FigureKind* comparedKind(Scene scene)
{
    scene.pinned = nullptr;
    return figureFor(FigureKind::Place::Main, scene);
}

Figure buildSideBySide(const Scene& scene)
{
    const ComparedRuns runs(scene);
    const FigureKind* kind = comparedKind(scene);
    if (!kind)
        return {.caption = markup(Message::tr("Nothing to plot here yet."))};
    Figure figure = buildFigure(*kind, runs.scenes[1]);
    Figure pinned = kind->suits(runs.scenes[0]) ? buildFigure(*kind, runs.scenes[0]) : Figure();
    figure.tools.clear();
    if (figure.drawing) {
        figure.aspect *= 2;
        figure.drawing = [drawings = std::array{pinned.drawing, figure.drawing},
                          labels = runs.labels](QPainter& painter, const QRectF& rect, const Theme& theme) {
            for (int i = 0; i < 2; ++i) {
                const QRectF half(rect.left() + i * rect.width() / 2, rect.top(), rect.width() / 2 - 6,
                                  rect.height());
                elided(labels[i], {13}, half.width())
                    .paintAt(painter, {half.center().x(), half.top()}, Qt::AlignTop, theme.ink);
                painter.save();
                if (drawings[i])
                    drawings[i](painter, half.adjusted(0, 22, 0, 0), theme);
                painter.restore();
            }
        };
        return figure;
    }

    // In pairs, the pinned run at the left.
    const std::vector<Plot> present = std::exchange(figure.plots, {});
    const Plot blank{.x = {.hidden = true}, .y = {.hidden = true}};
    const std::size_t pairs = std::max(present.size(), pinned.plots.size());
    for (std::size_t i = 0; i < pairs; ++i) {
        figure.plots.push_back(i < pinned.plots.size() ? pinned.plots[i] : blank);
        figure.plots.back().pickers.clear();
        figure.plots.push_back(i < present.size() ? present[i] : blank);
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(figure.plots.size(), 2); ++i) {
        QString& title = figure.plots[i].title;
        title = runs.labels[i] + (title.isEmpty() ? title : " · " + title);
    }
    figure.columns = 2;
    figure.aspect = pairs > 1 ? 1 : 2;
    return figure;
}

Figure buildOverlaidCurves(const Scene& scene)
{
    const ComparedRuns runs(scene);
    const auto countsErrors = [](const Scene& each) {
        return each.snapshot->rule().countsErrors && !std::isnan(each.evaluation().training.accuracy);
    };
    // Two rules' losses are not the same measure, but their mistakes are.
    const bool isOneRule = &runs.scenes[0].snapshot->rule() == &scene.snapshot->rule();
    const bool classifies = std::ranges::none_of(
        runs.scenes, [](const Scene& each) { return std::isnan(each.evaluation().training.accuracy); });
    const bool counts = isOneRule ? countsErrors(scene) : classifies;
    const auto measure = [counts](const Score& score) {
        return counts ? static_cast<double>(score.errors) : score.loss;
    };

    const TimeAxis time(scene);
    Figure figure{.title =
                      markup(counts ? Message::tr("Misclassified points") : scene.snapshot->rule().lossTitle),
                  .aspect = 1.8};
    if (!isOneRule && !counts)
        figure.caption = markup(Message::tr("Each rule has its own loss."));
    Plot plot{.x = time.axis};
    std::vector<QPolygonF> curves;
    QStringList readings;
    for (int i = 0; i < 2; ++i) {
        const Scene& each = runs.scenes[i];
        curves.push_back(historyOf(each, time, [&](const Moment& moment) {
            return moment.stage == each.state().progress.stage ? measure(moment.training) : notANumber;
        }));
        const Stroke stroke = i == 0 ? Stroke{Colour::Muted, 2, Qt::DashLine} : Stroke{Colour::Positive, 2};
        plot.add(Curve{curves.back(), stroke});
        plot.add(Points{QPolygonF({curves.back().last()}),
                        {i == 0 ? Marker::Square : Marker::Circle, stroke.colour, 4}});
        figure.legend.push_back({runs.labels[i], stroke});
        readings << rounded(measure(each.evaluation().training), 3);
    }
    plot.y = axisFromZero(curves, markup(counts ? Message::tr("errors") : Message::verbatim("$E$")));
    plot.y.whole = counts;
    if (const double at = time.at(runs.parting); at > 0)
        plot.add(Curve{QPolygonF({QPointF(at, plot.y.low), QPointF(at, plot.y.high)}),
                       {Colour::Accent, 1.2, Qt::DotLine}});
    figure.reading = readings.join(" · ");
    figure.plots.push_back(std::move(plot));
    return figure;
}
} // namespace

FigureKind sideBySide()
{
    return {"comparison", Message::tr("Both runs side by side"), FigureKind::Place::Main,
            [](const Scene& scene) { return scene.pinned ? Tier::ForComparison : Tier::No; },
            buildSideBySide};
}

FigureKind comparedCurves()
{
    const auto suits = [](const Scene& scene) {
        const bool hasCurves = scene.snapshot->rule().learns && !std::isnan(scene.evaluation().training.loss);
        return scene.pinned && hasCurves ? Tier::ForComparison : Tier::No;
    };
    return {"compared-curves", Message::tr("Both error curves"), FigureKind::Place::Curve, suits,
            buildOverlaidCurves};
}

} // namespace nc::figures
