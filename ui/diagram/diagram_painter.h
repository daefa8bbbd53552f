#pragma once

#include "ui/diagram/diagram_layout.h"
#include "ui/plot/theme.h"
#include "ui/session/scene.h"

class QPainter;

namespace nc {

/// Paints a network in its layout's units, for the canvas and for export alike. `scale` is the painter's, in
/// pixels a unit.
void paintDiagram(QPainter& painter, const DiagramLayout& layout, const Scene& scene, const Theme& theme,
                  double scale);

} // namespace nc
