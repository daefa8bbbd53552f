#include "ui/plot/quick_strokes.h"

#include "ui/plot/geometry.h"

#include <QPainter>

namespace nc {

namespace {
/// Qt shares a translucent shape of over about 96 runs of pixels among its threads. Waking them and waiting
/// for them takes longer than the work, and far longer while training has a core.
void paintInShortPieces(QPainter& painter, const QLineF& line)
{
    const double pixels = line.length() * painter.deviceTransform().m11();
    const int pieces = qCeil(pixels / 24);
    for (int i = 0; i < pieces; ++i)
        painter.drawLine(line.pointAt(1.0 * i / pieces), line.pointAt((i + 1.0) / pieces));
}
} // namespace

QPolygonF thinned(const QPolygonF& points)
{
    QPolygonF kept({points.first()});
    for (qsizetype i = 1, anchor = 0; i + 1 < points.size(); ++i) {
        const QLineF shortcut(points[anchor], points[i + 1]);
        const auto strays = [&](QPointF point) {
            return length(nearestOnSegment(shortcut, point) - point) > 0.08;
        };
        if (strays(points[i]) || strays(points[(anchor + i + 1) / 2]) || strays(points[anchor + 1]))
            kept << points[anchor = i];
    }
    return kept << points.last();
}

/// Smoothing one long outline costs far more than smoothing its pieces, and Qt is quicker still at single
/// lines with square ends. Those would show at the corners of a calm curve, but not of a jagged or faint one.
void paintQuickly(QPainter& painter, const QPolygonF& points)
{
    QPen pen = painter.pen();
    const bool isSolid = pen.style() == Qt::SolidLine;
    const bool isFaint = isSolid && pen.color().alpha() < 255;
    if (isFaint || points.size() == 2 || (isSolid && points.size() > 120)) {
        pen.setCapStyle(isFaint ? Qt::FlatCap : Qt::SquareCap); // Faint ends must not overlap.
        painter.setPen(pen);
        for (qsizetype i = 1; i < points.size(); ++i) {
            if (isFaint)
                paintInShortPieces(painter, {points[i - 1], points[i]});
            else
                painter.drawLine(points[i - 1], points[i]);
        }
        return;
    }
    const qsizetype piece = isSolid ? 12 : points.size();
    for (qsizetype i = 0; i + 1 < points.size(); i += piece)
        painter.drawPolyline(&points[i], static_cast<int>(std::min(piece + 1, points.size() - i)));
}

} // namespace nc
