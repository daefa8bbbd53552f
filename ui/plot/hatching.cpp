#include "ui/plot/hatching.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <map>

namespace nc {

bool isHatched(const Theme& theme, const Colour& colour)
{
    return theme.isGrey && colour.role == Colour::Negative && colour.strength > 0.02;
}

void fillSigned(QPainter& painter, const Theme& theme, const QPainterPath& shape, const Colour& colour)
{
    painter.fillPath(shape, theme(colour));
    if (isHatched(theme, colour))
        hatch(painter, theme, shape);
}

void hatch(QPainter& painter, const Theme& theme, const QPainterPath& shape)
{
    constexpr double pitch = 6;
    // Line number n is where x + y = n·pitch. It is inside between every other pair of its crossings.
    std::map<int, std::vector<double>> crossings;
    for (const QPolygonF& ring : shape.toSubpathPolygons()) {
        for (qsizetype i = 0; i < ring.size(); ++i) {
            const QPointF a = ring[i];
            const QPointF b = ring[(i + 1) % ring.size()];
            const double from = (a.x() + a.y()) / pitch;
            const double to = (b.x() + b.y()) / pitch;
            for (int n = qCeil(std::min(from, to)); n < std::max(from, to); ++n)
                crossings[n].push_back(std::lerp(a.x(), b.x(), (n - from) / (to - from)));
        }
    }
    QPainterPath lines;
    for (auto& [n, xs] : crossings) {
        std::ranges::sort(xs);
        for (std::size_t i = 1; i < xs.size(); i += 2) {
            if (xs[i] - xs[i - 1] > 0.05) {
                lines.moveTo(xs[i - 1], n * pitch - xs[i - 1]);
                lines.lineTo(xs[i], n * pitch - xs[i]);
            }
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!lines.isEmpty())
        painter.strokePath(lines,
                           QPen(theme(Colour(Colour::Ink).pale(0.5)), 0.55, Qt::SolidLine, Qt::FlatCap));
    painter.restore();
}

} // namespace nc
