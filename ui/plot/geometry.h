#pragma once

#include <QLineF>
#include <QPolygonF>

#include <optional>
#include <vector>

namespace nc {

inline double dot(QPointF a, QPointF b)
{
    return QPointF::dotProduct(a, b);
}

inline double length(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

inline QPointF unitOf(QPointF vector)
{
    return vector.isNull() ? QPointF(1, 0) : vector / length(vector);
}

inline bool isFinite(QPointF point)
{
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

/// The side where normal·p + offset ≥ 0. Never in slope form: a vertical line is like any other, and with
/// a zero normal the side is everywhere or nowhere.
struct HalfPlane {
    double at(QPointF point) const { return dot(normal, point) + offset; }
    HalfPlane opposite() const { return {-normal, -offset}; }
    QPolygonF clip(const QPolygonF& polygon) const;
    /// The part of its edge within a rectangle, if any.
    std::optional<QLineF> edgeIn(const QRectF& rect) const;

    QPointF normal;
    double offset = 0;
};

QPolygonF cornersOf(const QRectF& rect);
QPolygonF clipped(QPolygonF polygon, const QRectF& rect);
std::optional<QLineF> clipped(QLineF line, const QRectF& rect);
/// The stretches of a polyline that lie in a rectangle.
std::vector<QPolygonF> clippedStretches(const QPolygonF& polyline, const QRectF& rect);

QPointF nearestOnSegment(const QLineF& segment, QPointF point);
/// Infinite if the line has no segment.
double distanceToLine(const QPolygonF& polyline, QPointF point);
/// Angles in radians, anticlockwise.
QPolygonF arc(QPointF centre, double radius, double from = 0, double to = 6.283185307179586);

/// 1, 2 or 5 times a power of ten: the least that is no smaller than `rough`.
double roundStep(double rough);
/// The nearest multiple of such a step, as the double that typing it would give.
double snapped(double value, double step);
/// A range with a little room and round ends that holds low … high.
std::pair<double, double> roomyRange(double low, double high);

} // namespace nc
