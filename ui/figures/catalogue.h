#pragma once

#include "ui/plot/figure.h"
#include "ui/session/scene.h"

namespace nc {

/// How well a figure suits a scene. A place shows the one of its figures that has the highest tier, and among
/// equals the one that is listed last.
enum class Tier {
    No,            ///< It cannot show this scene.
    OnRequest,     ///< A side view.
    LastResort,    ///< Better than an empty place.
    Fallback,      ///< For where the general figure has nothing to show.
    General,       ///< What most experiments show in this place.
    ForTheData,    ///< Made for data of this kind.
    ForTheRule,    ///< Made for this way of learning.
    ForTheNetwork, ///< Made for this very topology.
    ForComparison, ///< A run is pinned.
};

/// An entry of the catalogue of figures.
struct FigureKind {
    /// The window's places for a figure: the large one, the one under the network, and the one by the
    /// arithmetic. Any figure may be chosen for any of them.
    enum class Place { Main, Detail, Curve, Own };

    bool suits(const Scene& scene) const { return tier(scene) != Tier::No; }

    std::string id;
    Message title;
    Place place = Place::Main;
    Tier (*tier)(const Scene&) = nullptr;
    Figure (*build)(const Scene&) = nullptr;
};

const std::vector<FigureKind>& figureKinds();

/// The key of a place in View::figures.
std::string placeId(FigureKind::Place place);

/// The figure that the view chose for a place if it suits the scene, else the best suited; null if none is.
const FigureKind* figureFor(FigureKind::Place place, const Scene& scene);

/// Builds a figure, with its kind's title unless it gives its own.
Figure buildFigure(const FigureKind& kind, const Scene& scene);

} // namespace nc
