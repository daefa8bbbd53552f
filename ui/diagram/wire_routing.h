#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

/// Whether a link is drawn as a picture of its matrix. The layers' forms must be known.
bool isBundled(const DiagramLayout& layout, const Link& link);

/// Adds the wires and the bundles to a layout whose neurons are in place.
void routeWires(DiagramLayout& layout, const Network& network, const DiagramLook& look);

/// The bend at which a wire between two points passes through a third.
double bendThrough(QPointF from, QPointF to, QPointF point);

} // namespace nc
