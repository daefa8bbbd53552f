#pragma once

// The part of drawing that QCustomPlot does: choosing ticks, and the grid with its numbers.
#include "ui/plot/frame.h"

#include <QMarginsF>

class QCPPainter;

namespace nc {

/// The axis with a range that can be drawn, whatever it was given.
Axis drawable(Axis axis);

/// The room that ticks and labels need around axes of about this size.
QMarginsF axisMargins(const Axis& x, const Axis& y, QSizeF size);

void paintAxes(QCPPainter& painter, const Theme& theme, const Frame& frame);

} // namespace nc
