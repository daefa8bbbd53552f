#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

/// The fit that fills a room of so many pixels with the most detail that is readable there.
DiagramLayout::Fit fitOf(const Scene& scene, QSizeF room, double largestScale);

} // namespace nc
