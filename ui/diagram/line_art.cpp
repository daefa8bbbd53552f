#include "ui/diagram/line_art.h"

#include "ui/diagram/captions.h"
#include "ui/plot/geometry.h"

#include <QPainter>

#include <algorithm>

namespace nc {

namespace {
constexpr double inkWidth = 1.15;

void paintInkLine(QPainter& painter, const LineArt::Line& line, const Theme& theme)
{
    const double head = line.isBroad ? 20 : 9;
    QPolygonF points = line.points;
    for (const bool hasHead : {line.hasHead, line.hasTail}) {
        if (const QPointF tip = points.last(); hasHead)
            paintHead(painter, shortenForHead(points, head), tip, head, theme.ink);
        std::ranges::reverse(points);
    }
    QPen pen(theme.ink, line.isBroad ? 5 : inkWidth, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    if (line.isDashed)
        pen.setDashPattern({4, 2.5});
    painter.setPen(pen);
    painter.drawPolyline(points);
}
} // namespace

QRectF LineArt::bounds(double type) const
{
    QRectF all;
    for (const Line& line : lines)
        all |= line.points.boundingRect().adjusted(-5, -5, 5, 5);
    for (const Shape& shape : shapes)
        all |= shape.rect.adjusted(-3, -3, 3, 3);
    for (const Text& text : texts)
        all |= Typeset(text.markup, {type}).rectAt(text.at, text.alignment).adjusted(-3, -2, 3, 2);
    return all;
}

void paintLineArt(QPainter& painter, const LineArt& art, const Theme& theme, Captions& captions)
{
    using enum LineArt::Shape::Kind;
    for (const LineArt::Line& line : art.lines)
        paintInkLine(painter, line, theme);
    for (const LineArt::Shape& shape : art.shapes) {
        painter.setPen(QPen(theme.ink, inkWidth, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(shape.kind == Source || shape.kind == Dot   ? QBrush(theme.ink)
                         : shape.text.isEmpty() && shape.kind == Box ? QBrush()
                                                                     : QBrush(theme.paper));
        if (shape.kind == Circle || shape.kind == Dot)
            painter.drawEllipse(shape.rect);
        else
            painter.drawRect(shape.rect);
        if (!shape.text.isEmpty())
            captions.write(captions.set(shape.text), shape.rect.center(), Qt::AlignCenter, theme.ink);
    }
    for (const LineArt::Text& text : art.texts)
        captions.write(captions.set(text.markup), text.at, text.alignment, theme.ink);
}

void paintHead(QPainter& painter, QPointF from, QPointF tip, double size, const QColor& colour)
{
    const QPointF back = unitOf(from - tip) * size;
    const QPointF across = QPointF(back.y(), -back.x()) * 0.36;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tip + back + across, tip + back - across}));
}

QPointF shortenForHead(QPolygonF& line, double size)
{
    const QPointF tip = line.last();
    while (line.size() > 2 && length(line[line.size() - 2] - tip) < size)
        line.remove(line.size() - 2);
    const QPointF from = line[line.size() - 2];
    line.last() = tip + unitOf(from - tip) * std::min(0.8 * size, length(from - tip));
    return from;
}

} // namespace nc
