#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

/// Lays a network out in the abbreviated notation: each layer as W, b, a sum and f, with their sizes.
void layOutBlocks(DiagramLayout& layout, const Network& network);

} // namespace nc
