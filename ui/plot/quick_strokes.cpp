#include "ui/plot/quick_strokes.h"

#include "ui/plot/geometry.h"

#include <QPainter>

namespace nc {

namespace {
/// The stretches that a dashed pen would draw. The pattern is in widths of the pen.
std::vector<QPolygonF> dashesOf(const QPolygonF& points, const QPen& pen)
{
    const QList<double> pattern = pen.dashPattern();
    if (pattern.isEmpty())
        return {points};
    // Round ends lengthen a dash at the cost of its gap.
    const auto lengthOf = [&](qsizetype n) {
        return pen.widthF() * (pattern[n % pattern.size()] + (n % 2 == 0 ? 0.7 : -0.7));
    };
    std::vector<QPolygonF> dashes{points.first(1)};
    qsizetype part = 0;
    double left = lengthOf(part);
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QLineF line(points[i - 1], points[i]);
        const double whole = line.length();
        for (; left < whole; left += lengthOf(++part))
            (part % 2 == 0 ? dashes.back() : dashes.emplace_back()) << line.pointAt(left / whole);
        left -= whole;
        if (part % 2 == 0)
            dashes.back() << points[i];
    }
    return dashes;
}

QPolygonF shiftedSideways(const QPolygonF& points, double distance)
{
    QPolygonF shifted = points;
    for (qsizetype i = 0; i < points.size(); ++i) {
        const QPointF before = points[std::max<qsizetype>(i - 1, 0)];
        const QPointF after = points[std::min(i + 1, points.size() - 1)];
        const QPointF along = i == 0 || i + 1 == points.size()
                                  ? unitOf(after - before)
                                  : unitOf(unitOf(points[i] - before) + unitOf(after - points[i]));
        shifted[i] += distance * QPointF(-along.y(), along.x());
    }
    return shifted;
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

/// Qt smooths a line of one pixel many times faster than a wider one, so a stroke is laid as several such
/// lines side by side. A faint one gets a single line, and its width as strength, since overlaps would darken
/// it.
void paintQuickly(QPainter& painter, const QPolygonF& points)
{
    const QPen pen = painter.pen();
    const double scale = painter.deviceTransform().m11();
    const double pixels = pen.widthF() * scale;
    QColor colour = pen.color();
    const bool isSingle = pixels <= 1.2 || (colour.alpha() < 255 && pixels <= 2);
    if (!isSingle && points.size() == 2 && pen.style() == Qt::SolidLine) { // Qt has a quick way with these.
        painter.setPen(QPen(colour, pen.widthF(), Qt::SolidLine, Qt::SquareCap));
        painter.drawLine(points[0], points[1]);
        painter.setPen(pen);
        return;
    }
    if (!isSingle && (colour.alpha() < 255 || pixels > 6)) {
        painter.drawPolyline(points);
        return;
    }
    const int count = isSingle ? 1 : qCeil((pixels - 0.8) / 0.6) + 1;
    colour.setAlphaF(static_cast<float>(std::min(1.0, colour.alphaF() * (isSingle ? 1.1 * pixels : 1))));
    painter.setPen(QPen(colour, 0, Qt::SolidLine, Qt::FlatCap));
    // The rules of a grid need no smoothing.
    const bool isRule =
        isSingle && points.size() == 2 && (points[0].x() == points[1].x() || points[0].y() == points[1].y());
    painter.setRenderHint(QPainter::Antialiasing, !isRule);
    for (const QPolygonF& dash : dashesOf(points, pen)) {
        for (int i = 0; i < count; ++i)
            painter.drawPolyline(
                count == 1 ? dash
                           : shiftedSideways(dash, (1.0 * i / (count - 1) - 0.5) * (pixels - 0.95) / scale));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
}

} // namespace nc
