#pragma once

#include "ui/figures/parts/plane.h"

namespace nc {

/// A brush that scatters points of one class round the pointer, over a small share of the plot's window.
/// The same strokes on the same data give the same points.
Tool sprayTool(QString tip, const Scene& scene, const QRectF& window, int label);

} // namespace nc
