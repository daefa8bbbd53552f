#pragma once

// Short cuts for lines on a screen, where smoothing them is the dearest part of a frame.
#include <QPolygonF>

class QPainter;

namespace nc {

/// Without the points that lie within a small part of a pixel of the line past them.
QPolygonF thinned(const QPolygonF& points);

/// Like drawPolyline(), but for the shape of the joints and ends.
void paintQuickly(QPainter& painter, const QPolygonF& points);

} // namespace nc
