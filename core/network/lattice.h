#pragma once

#include "core/base/matrix.h"

namespace nc {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

/// How a layer's neurons lie next to each other, numbered row by row.
struct Lattice {
    enum class Shape { Chain, Rectangular, Hexagonal };
    Shape shape = Shape::Chain;
    Index columns = 0; ///< Unused by a chain.

    /// Neighbours stand one unit apart. Odd hexagonal rows are shifted right.
    Point position(Index neuron) const;
    /// Steps along a chain or between hexagons; Euclidean on a rectangular grid.
    double distance(Index a, Index b) const;

    bool operator==(const Lattice&) const = default;
};

} // namespace nc
