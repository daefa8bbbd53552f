#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

// What the user has placed, as against what the layout places by itself.

void moveColumn(DiagramLayout& layout, DiagramLayout::Column& column, QPointF centre);

/// Layers, neurons and +1s go where the user put them, and the others step aside.
void placeByHand(DiagramLayout& layout, const Network& network, const View& view);
void placeAnnotations(DiagramLayout& layout, const DiagramLook& look);
bool wasPlacedInLine(const DiagramLook& look, const Layer& layer);

/// Fixes everything where a layout has it. Otherwise the rest would shift when one part is moved or added.
void pinAll(View& view, const Network& network, const DiagramLayout& layout);
/// Rounded, as places are kept.
Point keptPlace(QPointF point);

/// The place nearest to `wanted` that is `distance` from the rims of all neurons but those that `moves`.
QPointF clearOfNeurons(const DiagramLayout& layout, QPointF wanted, double distance,
                       const std::function<bool(NeuronId)>& moves = {});

} // namespace nc
