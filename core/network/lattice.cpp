#include "core/network/lattice.h"

#include <numbers>

namespace nc {

Point Lattice::position(Index neuron) const
{
    if (shape == Shape::Chain)
        return {static_cast<double>(neuron), 0};
    const Index row = neuron / columns;
    const Point cell{static_cast<double>(neuron % columns), static_cast<double>(row)};
    if (shape == Shape::Rectangular)
        return cell;
    return {cell.x + (row % 2 == 1 ? 0.5 : 0), cell.y * std::numbers::sqrt3 / 2};
}

double Lattice::distance(Index a, Index b) const
{
    if (shape == Shape::Chain)
        return static_cast<double>(std::abs(a - b));
    const Index rows = a / columns - b / columns;
    const Index across = a % columns - b % columns;
    if (shape == Shape::Rectangular)
        return std::sqrt(static_cast<double>(rows * rows + across * across));
    // Along the slanted axis, where a hexagon's six neighbours are one step away.
    const Index slanted = across - (a / columns / 2 - b / columns / 2);
    return static_cast<double>(std::max({std::abs(rows), std::abs(slanted), std::abs(rows + slanted)}));
}

} // namespace nc
