#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

/// Whether a link is drawn as a picture of its matrix. The layers' forms must be known.
bool isBundled(const DiagramLayout& layout, const Link& link);

/// Adds the wires, their labels and the bundles to a layout whose neurons are in place.
void routeWires(DiagramLayout& layout, const Network& network);

} // namespace nc
