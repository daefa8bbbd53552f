// Rival neurons among the data: who wins which points, and which part of the plane.
#include "core/learning/prototypes.h"
#include "core/network/forward.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/controls.h"
#include "ui/figures/parts/prototype_marks.h"
#include "ui/figures/parts/regions.h"
#include "ui/figures/parts/sample_marks.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
constexpr int mostRivalsListed = 8;

/// Sectors by dot product and Voronoi cells by distance: both are where one neuron's score beats the rest.
void addTerritories(Plot& plot, const Scene& scene, const Plane& plane, int link)
{
    const Link& wires = scene.network().links[link];
    const Layer& layer = scene.network().layers[wires.to];
    const bool isUnit = scene.data().dataset().scale == Scale::Unit;
    const bool byDistance = layer.net == Layer::Net::Distance;
    const Vector constant = byDistance        ? Vector(-wires.weights.rowwise().squaredNorm() / 2)
                            : layer.hasBias() ? layer.bias
                                              : Vector(Vector::Zero(layer.size));
    // Scaling to unit length bends the borders unless they all pass through the origin.
    if (!wires.isFull() || (isUnit && !constant.isZero(0)))
        return;
    const Matrix corners = (Matrix(3, 2) << 0, 0, 1, 0, 0, 1).finished();
    const Matrix scores = (isUnit ? corners : plane.inputsAt(corners)) * wires.weights.transpose();
    for (Index i = 0; i < layer.size; ++i) {
        QPolygonF cell = cornersOf(plot.window());
        for (Index j = 0; j < layer.size; ++j) {
            const Eigen::Vector3d lead = scores.col(i) - scores.col(j);
            const HalfPlane side{{lead(1) - lead(0), lead(2) - lead(0)}, lead(0) + constant(i) - constant(j)};
            const bool losesTie = side.normal.isNull() && side.offset == 0 && j < i;
            cell = losesTie ? QPolygonF() : side.clip(cell);
        }
        plot.marks.insert(plot.marks.begin(),
                          Area{{cell}, Colour::ofSeries(static_cast<int>(i)).pale(regionStrength * 0.8)});
    }
}

std::vector<int> winnersOf(const Scene& scene, int layer)
{
    if (competitiveLayer(scene.network()) == layer || !scene.snapshot->isEvaluated() ||
        scene.network().hasDelays())
        return scene.evaluation().winners;
    const Signals signal = respond(scene.network(), Wiring(scene.network()), scene.data().x());
    std::vector<int> winners;
    for (Index row = 1; row <= scene.data().size(); ++row)
        winners.push_back(
            static_cast<int>(learning::bestMatch(scene.network().layers[layer], signal.s[layer].row(row))));
    return winners;
}

Figure buildClusters(const Scene& scene)
{
    const int link = prototypeLink(scene);
    const int layer = scene.network().links[link].to;
    const Layer& rivals = scene.network().layers[layer];
    const Plane plane(scene);
    const QPolygonF places = plane.samples();
    Figure figure;
    Plot plot = prototypePlot(figure, scene, plane, places, link);
    const std::vector<LegendEntry> later = std::exchange(figure.legend, {});
    if (scene.data().dataset().inputs.cols() == 2 && rivals.size <= 100)
        addTerritories(plot, scene, plane, link);

    const std::vector<int> winners = winnersOf(scene, layer);
    const Control byClass =
        flagControl(scene.view, "by_class", Message::tr("True classes"),
                    Message::tr("Colour the points by their class, which the network never sees."), false);
    if (scene.data().classCount() > 0)
        figure.controls.push_back(byClass);
    const bool showsClasses = winners.empty() || (byClass.value != 0 && scene.data().classCount() > 0);
    if (showsClasses) {
        addSamples(figure, plot, scene, places);
    } else {
        std::vector<QPolygonF> won(rivals.size);
        for (qsizetype row = 0; row < places.size(); ++row)
            won[winners[row]] << places[row];
        for (int i = 0; i < rivals.size; ++i) {
            const Marker marker = Marker::ofSeries(i, pointRadius(places.size()));
            const bool isDead = won[i].isEmpty() && scene.state().progress.stageEpoch > 0;
            if (rivals.size <= mostRivalsListed)
                figure.legend.push_back(
                    {markup((isDead ? Message::tr("neuron %1: dead") : Message::tr("neuron %1")).arg(i + 1)),
                     marker});
            plot.add(Points{std::move(won[i]), marker});
        }
    }
    figure.legend.insert(figure.legend.end(), later.begin(), later.end());
    addPresentedRing(plot, scene, places);
    addPrototypes(figure, plot, scene, plane, link,
                  {.asArrows = rivals.net == Layer::Net::Dot && plane.isInputSpace(),
                   .coloured = !showsClasses || plane.isWhole()});
    figure.plots.push_back(std::move(plot));
    return figure;
}
} // namespace

FigureKind clusters()
{
    const auto suits = [](const Scene& scene) {
        const int link = prototypeLink(scene);
        if (link < 0)
            return Tier::No;
        const Layer& layer = scene.network().layers[scene.network().links[link].to];
        if (layer.isInput() || (!layer.activation->isCompetitive() && layer.net == Layer::Net::Dot))
            return Tier::No;
        return scene.snapshot->rule().geometry == Rule::Geometry::Prototype ? Tier::ForTheRule
                                                                            : Tier::Fallback;
    };
    return {"clusters", Message::tr("Clusters"), FigureKind::Place::Main, suits, buildClusters};
}

} // namespace nc::figures
