#pragma once

#include "ui/plot/figure.h"

namespace nc {

/// The room that it takes at the right of its plot.
double widthOf(const ColourScale& scale);

void paintColourScale(QPainter& painter, const Theme& theme, const ColourScale& scale, const QRectF& plot);

} // namespace nc
