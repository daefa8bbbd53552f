#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

/// Gives each wire the place of its weight, and says which weights always show. Those of a link do only if
/// each can stand on its own wire, clear of all the others.
void placeLabels(DiagramLayout& layout, const Network& network);

} // namespace nc
