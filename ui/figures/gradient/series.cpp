// A series in time: the target against what a network with feedback predicts.
#include "core/learning/rule.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/charts.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
QPolygonF overTicks(const Matrix& rows)
{
    const Index stride = rows.rows() / 2000 + 1;
    QPolygonF curve;
    for (Index tick = 0; tick < rows.rows(); tick += stride)
        curve << QPointF(static_cast<double>(tick + 1), rows(tick, 0));
    return curve;
}

Figure buildSeries(const Scene& scene)
{
    const Samples& data = scene.data();
    const QPolygonF input = overTicks(data.dataset().inputs);
    const QPolygonF target = overTicks(data.dataset().targets);
    Plot plot{.x = {.label = markup(Message::tr("tick")), .high = data.size() + 1.0, .whole = true},
              .y = axisFromZero({input, target}),
              .zoomable = true};
    if (scene.zoom)
        plot.setWindow(*scene.zoom);
    const Stroke inputStroke{Colour(Colour::Muted).pale(0.55), 1};
    const Marker targetMarker{Marker::Circle, Colour::Positive, std::min(4.0, pointRadius(target.size()))};
    const Stroke outputStroke{Colour::Ink, 2.2};
    plot.add(Curve{input, inputStroke});
    plot.add(Curve{overTicks(data.inOwnUnits(scene.evaluation().outputs)), outputStroke});
    plot.add(Points{target, targetMarker});
    if (target.size() == data.size())
        addPresentedRing(plot, scene, target);
    return {.plots = {plot},
            .legend = {{markup(Message::tr("input $x$")), inputStroke},
                       {markup(Message::tr("target $d$")), targetMarker},
                       {markup(Message::tr("prediction $y$")), outputStroke}},
            .aspect = 1.9};
}
} // namespace

FigureKind series()
{
    const auto suits = [](const Scene& scene) {
        const bool isSeries = scene.network().hasDelays() && scene.snapshot->rule().readsSeries;
        return isSeries && scene.snapshot->isEvaluated() && scene.data().hasTargets() ? Tier::ForTheNetwork
                                                                                      : Tier::No;
    };
    return {"series", Message::tr("Target and prediction"), FigureKind::Place::Main, suits, buildSeries};
}

} // namespace nc::figures
