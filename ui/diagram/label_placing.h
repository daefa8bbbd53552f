#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

/// Gives each wire the place of its weight, and says which weights always show. Those of a link do only if
/// each can stand on its own wire, clear of all the others. In a drawing made by hand, each shows that finds
/// room.
void placeLabels(DiagramLayout& layout, const Network& network, const DiagramLook& look);

/// From a point of a wire to the centre of a label that stands beside it.
QPointF offsetBeside(QPointF normal, QSizeF size);

} // namespace nc
