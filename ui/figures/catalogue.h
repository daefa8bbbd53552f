#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/scene.h"

namespace nc {

/// An entry of the catalogue of figures.
struct FigureKind {
    /// The window's places for a figure: the large one, the one under the network, and the one by the
    /// arithmetic. Any figure may be chosen for any of them.
    enum class Place { Main, Detail, Curve, Own };

    std::string id;
    Message title;
    Place place = Place::Main;
    /// 0 if it cannot show this scene. A place shows, of its own figures, the one that suits best.
    int (*suits)(const Scene&) = nullptr;
    Figure (*build)(const Scene&) = nullptr;
};

const std::vector<FigureKind>& figureKinds();

/// The key of a place in View::figures.
std::string placeId(FigureKind::Place place);

/// The figure that the view chose for a place if it suits the scene, else the best suited; null if none is.
const FigureKind* figureFor(FigureKind::Place place, const Scene& scene);

/// Builds a figure, with its kind's title unless it gives its own.
Figure buildFigure(const FigureKind& kind, const Scene& scene);

// The catalogue's sections.
std::vector<FigureKind> basicFigures();
std::vector<FigureKind> dataFigures();
std::vector<FigureKind> memoryFigures();
std::vector<FigureKind> gradientFigures();
std::vector<FigureKind> runningFigures();
std::vector<FigureKind> activationFigures();

} // namespace nc
