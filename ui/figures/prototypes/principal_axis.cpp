// A weight vector that learns without a teacher, against the direction in which the data varies most.
#include "core/learning/rule.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/pale_samples.h"
#include "ui/figures/parts/prototype_marks.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

#include <numbers>

namespace nc::figures {

namespace {
Figure buildPrincipalAxis(const Scene& scene)
{
    const int link = prototypeLink(scene);
    const Plane plane(scene);
    const QPolygonF places = plane.samples();
    Figure figure{.caption = plane.projectionCaption(), .aspect = 1.2, .controls = plane.controls()};
    Plot plot = plane.plot(places, plane.isInputSpace() ? cornersOf({-1, -1, 2, 2}) : QPolygonF());
    allowEditingSamples(figure, plot, scene, places);
    addPaleSamples(figure, plot, scene, places);

    const Projection components = principalComponents(scene.data().x(), 1);
    const Vector axis = components.axes.row(0);
    const Stroke stroke{Colour::Negative, 1.6, Qt::DashLine};
    const double reach = 10 * (1 + scene.data().x().cwiseAbs().maxCoeff());
    plot.add(
        Curve{plane.placesOfScaled(Matrix(Eigen::Vector2d(-reach, reach) * axis).rowwise() + components.mean),
              stroke});
    figure.legend.push_back({markup(Message::tr("principal axis")), stroke});
    addPresentedRing(plot, scene, places);
    addPrototypes(figure, plot, scene, plane, link, {.asArrows = plane.isInputSpace(), .coloured = false});

    const Vector w = scene.network().links[link].weights.row(0);
    const double along = w.dot(axis);
    const double angle = std::atan2((w - along * axis).norm(), std::abs(along)) * 180 / std::numbers::pi;
    Message text = w.isZero(0) ? Message::tr("A zero vector has no direction.")
                               : Message::tr("$‖\\b{w}‖ = %1$, at %2° to the principal axis.")
                                     .arg(w.norm())
                                     .arg(std::round(angle * 10) / 10);
    if (components.mean.norm() > 0.01 * reach)
        text = joined({text, Message::tr("The data is not centred, so its mean pulls $\\b{w}$ too.")}, " ");
    figure.caption += ' ' + markup(text);
    figure.plots.push_back(std::move(plot));
    return figure;
}
} // namespace

FigureKind principalAxis()
{
    const auto suits = [](const Scene& scene) {
        const Rule& rule = scene.snapshot->rule();
        const Matrix& x = scene.data().x();
        if (!rule.learns || prototypeLink(scene) < 0 || x.rows() < 2 || x.cols() < 2 ||
            x.size() * x.cols() > 10'000'000 || scene.data().hasTargets() ||
            scene.network().outputSize() != 1) {
            return Tier::No;
        }
        return rule.geometry == Rule::Geometry::Direction && !rule.takesTargets ? Tier::ForTheRule
               : rule.geometry == Rule::Geometry::Boundary                      ? Tier::ForTheData
                                                                                : Tier::No;
    };
    return {"principal_axis", Message::tr("Principal axis"), FigureKind::Place::Main, suits,
            buildPrincipalAxis};
}

} // namespace nc::figures
