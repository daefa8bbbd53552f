#include "ui/plot/readout.h"

#include "ui/plot/geometry.h"
#include "ui/plot/mark_painter.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <QPainter>

#include <ranges>

namespace nc {

namespace {
std::optional<QPointF> nearestAlong(QPolygonF curve, double x, double slack)
{
    curve.removeIf([](QPointF point) { return !isFinite(point); });
    if (curve.size() < 2 || !std::ranges::is_sorted(curve, {}, &QPointF::x) ||
        curve.first().x() == curve.last().x() || x < curve.first().x() - slack ||
        x > curve.last().x() + slack)
        return std::nullopt;
    // The last of equals, since a stair's riser ends at the new value.
    return *std::ranges::min_element(curve | std::views::reverse, {},
                                     [x](QPointF point) { return std::abs(point.x() - x); });
}

QString nameOfStroke(const Figure& figure, const Stroke& stroke)
{
    for (const LegendEntry& entry : figure.legend) {
        if (const auto* sample = std::get_if<Stroke>(&entry.sample); sample && sample->looksLike(stroke))
            return entry.text;
    }
    return {};
}
} // namespace

Readout readoutOf(const Figure& figure, const Plot& plot, double x)
{
    constexpr std::size_t mostValues = 9;
    Readout readout;
    if (plot.equalScales || plot.x.hidden || plot.y.hidden || plot.isOfPlaces)
        return readout;
    for (const Mark& mark : plot.marks) {
        const auto* curve = std::get_if<Curve>(&mark);
        if (!curve)
            continue;
        const QString name = nameOfStroke(figure, curve->stroke);
        const bool isGuide = curve->through.size() == 2 && curve->stroke.style != Qt::SolidLine;
        if (isGuide || (name.isEmpty() && curve->stroke.width < 1.5) || readout.values.size() == mostValues)
            continue;
        if (const auto at = nearestAlong(curve->through, x, (plot.x.high - plot.x.low) / 50))
            readout.values.push_back({name.isEmpty() ? plot.y.label : name, *at, curve->stroke.colour});
    }
    if (!readout.values.empty())
        readout.place = (plot.x.label.isEmpty() ? QString() : plot.x.label + "  ") +
                        rounded(withoutSpeck(readout.values.front().at.x(), plot.x.high - plot.x.low),
                                plot.x.whole ? 6 : numberStyle().digits);
    return readout;
}

void paintReadout(QPainter& painter, const Theme& theme, const Frame& frame, const Readout& readout)
{
    if (readout.values.empty())
        return;
    const double x = frame.toPixels(readout.values.front().at).x();
    painter.setPen(QPen(theme.muted, 1, Qt::DotLine));
    painter.drawLine(QPointF(x, frame.rect.top()), QPointF(x, frame.rect.bottom()));
    QStringList lines{readout.place};
    for (const Readout::Value& value : readout.values) {
        if (const QPointF at = frame.toPixels(value.at); frame.rect.adjusted(-1, -1, 1, 1).contains(at))
            paintMarker(painter, theme, {Marker::Circle, value.colour, 4, Marker::Hollow}, at);
        lines << value.name + "  \\b{" + rounded(value.at.y()) + '}';
    }
    const Typeset text(lines.join('\n'), {leastType});
    // On the side of the line that has more room.
    const bool isLeft = x > frame.rect.center().x();
    const QRectF rect = text.rectAt({x + (isLeft ? -14 : 14), frame.rect.top()},
                                    Qt::AlignTop | (isLeft ? Qt::AlignRight : Qt::AlignLeft));
    painter.setPen(QPen(theme.faint, 1));
    painter.setBrush(theme(Colour(Colour::Paper).translucent(0.94)));
    painter.drawRoundedRect(rect.adjusted(-6, -3, 6, 4), 5, 5);
    text.paint(painter, rect.topLeft(), theme.ink);
}

} // namespace nc
