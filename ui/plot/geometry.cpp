#include "ui/plot/geometry.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace nc {

namespace {
std::array<HalfPlane, 4> sidesOf(const QRectF& rect)
{
    return {
        {{{1, 0}, -rect.left()}, {{-1, 0}, rect.right()}, {{0, 1}, -rect.top()}, {{0, -1}, rect.bottom()}}};
}

/// Measured from the nearer end, which keeps its digits when the other is far away.
QPointF crossing(QPointF a, double atA, QPointF b, double atB)
{
    return std::abs(atA) <= std::abs(atB) ? a + (b - a) * (atA / (atA - atB))
                                          : b + (a - b) * (atB / (atB - atA));
}
} // namespace

QPolygonF HalfPlane::clip(const QPolygonF& polygon) const
{
    QPolygonF result;
    result.reserve(polygon.size() + 2);
    for (qsizetype i = 0; i < polygon.size(); ++i) {
        const QPointF a = polygon[i];
        const QPointF b = polygon[(i + 1) % polygon.size()];
        if (at(a) >= 0)
            result << a;
        if ((at(a) >= 0) != (at(b) >= 0))
            result << crossing(a, at(a), b, at(b));
    }
    return std::all_of(result.cbegin(), result.cend(), isFinite) ? result : QPolygonF();
}

std::optional<QLineF> HalfPlane::edgeIn(const QRectF& rect) const
{
    const double size = length(normal);
    if (!(size > 0) || !std::isfinite(size))
        return std::nullopt;
    const QPointF unit(normal.x() / size, normal.y() / size);
    const QPointF foot = rect.center() - unit * (at(rect.center()) / size);
    const QPointF along = QPointF(-unit.y(), unit.x()) * (rect.width() + rect.height());
    return clipped(QLineF(foot - along, foot + along), rect);
}

QPolygonF cornersOf(const QRectF& rect)
{
    return QPolygonF({rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()});
}

QPolygonF clipped(QPolygonF polygon, const QRectF& rect)
{
    polygon.removeIf([](QPointF point) { return !isFinite(point); });
    if (rect.contains(polygon.boundingRect()))
        return polygon;
    for (const HalfPlane& side : sidesOf(rect))
        polygon = side.clip(polygon);
    return polygon;
}

std::optional<QLineF> clipped(QLineF line, const QRectF& rect)
{
    for (const HalfPlane& side : sidesOf(rect)) {
        const double first = side.at(line.p1());
        const double second = side.at(line.p2());
        if (first < 0 && second < 0)
            return std::nullopt;
        if (first < 0)
            line.setP1(crossing(line.p1(), first, line.p2(), second));
        else if (second < 0)
            line.setP2(crossing(line.p1(), first, line.p2(), second));
    }
    const QRectF bounds = rect.marginsAdded({rect.width(), rect.height(), rect.width(), rect.height()});
    const auto isSound = [&](QPointF end) { return isFinite(end) && bounds.contains(end); };
    return isSound(line.p1()) && isSound(line.p2()) ? std::optional(line) : std::nullopt;
}

std::vector<QPolygonF> clippedStretches(const QPolygonF& polyline, const QRectF& rect)
{
    std::vector<QPolygonF> stretches;
    bool isJoined = false;
    for (qsizetype i = 1; i < polyline.size(); ++i) {
        const std::optional<QLineF> part = clipped(QLineF(polyline[i - 1], polyline[i]), rect);
        if (part && !isJoined)
            stretches.emplace_back() << part->p1();
        if (part)
            stretches.back() << part->p2();
        isJoined = part && part->p2() == polyline[i];
    }
    return stretches;
}

QPointF nearestOnSegment(const QLineF& segment, QPointF point)
{
    const QPointF along = segment.p2() - segment.p1();
    const double squared = dot(along, along);
    return segment.pointAt(squared > 0 ? std::clamp(dot(point - segment.p1(), along) / squared, 0.0, 1.0)
                                       : 0);
}

double distanceToLine(const QPolygonF& polyline, QPointF point)
{
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype i = 1; i < polyline.size(); ++i)
        least = std::min(least, length(nearestOnSegment({polyline[i - 1], polyline[i]}, point) - point));
    return least;
}

QPolygonF arc(QPointF centre, double radius, double from, double to)
{
    const int pieces = std::isfinite(to - from) ? std::max(2, qRound(std::abs(to - from) * 24)) : 1;
    QPolygonF points;
    for (int i = 0; i <= pieces; ++i) {
        const double angle = from + (to - from) * i / pieces;
        points << centre + radius * QPointF(std::cos(angle), std::sin(angle));
    }
    return points;
}

double roundStep(double rough)
{
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    const double mantissa = rough / power;
    return power * (mantissa <= 1 ? 1 : mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10);
}

double snapped(double value, double step)
{
    const double count = std::round(value / step) + 0.0; // Adding 0 clears a minus from zero.
    // 3/10 is the double for 0.3, but 3 × 0.1 is not.
    return step < 1 ? count / std::round(1 / step) : count * step;
}

std::pair<double, double> roomyRange(double low, double high)
{
    constexpr double largest = 1e200;
    low = std::isnan(low) ? 0 : std::clamp(low, -largest, largest);
    high = std::isnan(high) ? low : std::clamp(high, low, largest);
    const double size = std::max(std::abs(low), std::abs(high));
    const double span = high - low > std::max(1e-9 * size, 1e-200) ? high - low : std::max(size, 1.0) * 4;
    const double step = roundStep(span / 12);
    return {std::floor((low - span * 0.05) / step) * step, std::ceil((high + span * 0.05) / step) * step};
}

} // namespace nc
