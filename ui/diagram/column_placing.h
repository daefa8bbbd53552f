#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

/// Gives each layer its form, its neurons their places, and the layout its bounds so far.
void placeColumns(DiagramLayout& layout, const Network& network, const View& view, Index pixels,
                  Index imageColumns);

} // namespace nc
