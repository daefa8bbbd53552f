#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

/// A place for a neuron, and the lines that show what it has lined up with.
struct Snap {
    QPointF at;
    std::vector<QLineF> guides;
};

/// Within `reach`, a place lines up with the neurons that stay: level with one, halfway between two of a
/// column, or at their spacing beyond them.
Snap snappedAmong(const DiagramLayout& layout, QPointF wanted, double reach,
                  const std::function<bool(NeuronId)>& moves = {});

} // namespace nc
