#include "ui/plot/mark_painter.h"

#include "ui/plot/geometry.h"
#include "ui/plot/hatching.h"
#include "ui/plot/quick_strokes.h"
#include "ui/text/typesetter.h"

#include <QPainter>

#include <numbers>

namespace nc {

namespace {
QPolygonF regularPolygon(QPointF centre, double radius, int corners, double turn)
{
    QPolygonF polygon;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + turn) / corners;
        polygon << centre + radius * QPointF(std::sin(angle), -std::cos(angle));
    }
    return polygon;
}

void takeStyleOf(QPainter& painter, const Theme& theme, const Marker& marker)
{
    const double r = marker.radius;
    const QColor colour = theme(marker.colour);
    if (marker.fill == Marker::Solid && isHatched(theme, marker.colour)) { // Too small to hatch, so ringed.
        painter.setPen(QPen(theme.ink, 0.7));
        painter.setBrush(colour);
    } else if (marker.fill == Marker::Solid && marker.shape != Marker::Cross) {
        painter.setPen(r < 2.5 ? QPen(Qt::NoPen) : QPen(theme.paper, std::min(1.2, r / 4)));
        painter.setBrush(colour);
    } else {
        painter.setPen(QPen(colour, std::clamp(r / 3, 1.0, 2.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(marker.fill == Marker::Hollow ? QBrush(theme.paper) : QBrush());
    }
}

void paintShapeOf(QPainter& painter, const Theme& theme, const Marker& marker, QPointF at)
{
    const double r = marker.radius;
    // The radii make the shapes look equally heavy.
    switch (marker.shape) {
    case Marker::Circle:
        painter.drawEllipse(at, r, r);
        break;
    case Marker::Square:
        painter.drawRoundedRect(QRectF(at - QPointF(r, r) * 0.92, QSizeF(r, r) * 1.84), r / 5, r / 5);
        break;
    case Marker::Triangle:
    case Marker::Wedge:
        painter.drawPolygon(regularPolygon(at, r * 1.35, 3, marker.shape == Marker::Wedge ? 0.5 : 0));
        break;
    case Marker::Diamond:
        painter.drawPolygon(regularPolygon(at, r * 1.25, 4, 0));
        break;
    case Marker::Pentagon:
        painter.drawPolygon(regularPolygon(at, r * 1.15, 5, 0));
        break;
    case Marker::Cross: {
        const QList<QLineF> arms{{at - QPointF(r, r), at + QPointF(r, r)},
                                 {at - QPointF(r, -r), at + QPointF(r, -r)}};
        const QPen pen = painter.pen();
        if (pen.color().lightness() > 128) { // A light cross needs a rim to show on a bright point.
            painter.setPen(QPen(theme.paper, pen.widthF() + 1.4, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(arms);
            painter.setPen(pen);
        }
        painter.drawLines(arms);
    }
    }
}

bool isBackdrop(const Mark& mark)
{
    const auto* area = std::get_if<Area>(&mark);
    return area && area->isBackdrop;
}
} // namespace

QPen penOf(const Theme& theme, const Stroke& stroke)
{
    return {theme(stroke.colour), stroke.width, stroke.style, Qt::RoundCap, Qt::RoundJoin};
}

void paintMarker(QPainter& painter, const Theme& theme, const Marker& marker, QPointF at)
{
    takeStyleOf(painter, theme, marker);
    paintShapeOf(painter, theme, marker, at);
}

void paintArrow(QPainter& painter, const QColor& colour, double width, QPointF from, QPointF to,
                Qt::PenStyle style)
{
    const double size = length(to - from);
    if (size < 1)
        return;
    const QPointF along = (to - from) / size;
    const double head = std::min(size, 6 + 2.6 * width);
    const QPointF base = to - along * head;
    const QPointF across = QPointF(-along.y(), along.x()) * head * 0.38;
    painter.setPen(QPen(colour, width, style, Qt::RoundCap));
    if (size > head + 0.01) // A line of no length is a syntax error in a PDF.
        painter.drawLine(from, base);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({to, base + across, base - across}));
}

MarkPainter::MarkPainter(QPainter& painter, const Theme& theme, const Frame& frame, bool isQuick)
    : m_painter(painter), m_theme(theme), m_frame(frame),
      m_bounds(frame.rect.adjusted(-0.01, -0.01, 0.01, 0.01)), m_isQuick(isQuick)
{
}

void MarkPainter::paintBackdrop(const std::vector<Mark>& marks)
{
    // Pale edges look the same unsmoothed on a screen, and fill several times faster.
    m_painter.setRenderHint(QPainter::Antialiasing, !m_isQuick);
    for (const Mark& mark : marks) {
        if (isBackdrop(mark))
            paint(std::get<Area>(mark));
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void MarkPainter::paintForeground(const std::vector<Mark>& marks)
{
    for (const Mark& mark : marks) {
        if (!isBackdrop(mark))
            std::visit([this](const auto& each) { paint(each); }, mark);
    }
    for (const PendingLabel& label : m_labels)
        paintLabel(label);
}

QPolygonF MarkPainter::inPixels(QPolygonF points) const
{
    for (QPointF& point : points)
        point = m_frame.toPixels(point);
    return points;
}

void MarkPainter::paint(const Points& points)
{
    m_isCrowded = m_isCrowded || points.at.size() > 24;
    if (m_isQuick && points.at.size() > 24) {
        stamp(points);
        return;
    }
    const double r = points.marker.radius;
    takeStyleOf(m_painter, m_theme, points.marker); // Once, or an SVG would spell it out for every point.
    for (const QPointF at : inPixels(points.at)) {
        if (!isFinite(at) || !m_bounds.contains(at))
            continue;
        paintShapeOf(m_painter, m_theme, points.marker, at);
        if (points.at.size() <= 24)
            m_taken.emplace_back(at - QPointF(r, r), QSizeF(2 * r, 2 * r));
    }
}

void MarkPainter::stamp(const Points& points)
{
    const double ratio = m_painter.deviceTransform().m11();
    const int half = qCeil((points.marker.radius * 1.35 + 1.5) * ratio);
    QImage image(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(ratio, ratio);
        paintMarker(painter, m_theme, points.marker, QPointF(half, half) / ratio);
    }
    image.setDevicePixelRatio(ratio);
    // A second stamp on the same spot would add nothing.
    const double spot = points.at.size() > 5000 ? 2 : 1;
    const int width = qCeil(m_bounds.width() / spot) + 1;
    std::vector<bool> covered(static_cast<std::size_t>(width) * (qCeil(m_bounds.height() / spot) + 1));
    for (const QPointF point : points.at) {
        const QPointF at = m_frame.toPixels(point);
        if (!isFinite(at) || !m_bounds.contains(at))
            continue;
        const QPointF cell = (at - m_bounds.topLeft()) / spot;
        auto isCovered = covered[static_cast<int>(cell.y()) * width + static_cast<int>(cell.x())];
        if (!isCovered)
            m_painter.drawImage(at - QPointF(half, half) / ratio, image);
        isCovered = true;
    }
}

void MarkPainter::paint(const Curve& curve)
{
    m_painter.setPen(penOf(m_theme, curve.stroke));
    m_painter.setBrush(Qt::NoBrush);
    for (const QPolygonF& whole : clippedStretches(inPixels(curve.through), m_bounds)) {
        const QPolygonF stretch = m_isQuick ? thinned(whole) : whole;
        if (whole.size() == 2 && curve.stroke.width >= 2)
            m_shafts.emplace_back(stretch[0], stretch[1]);
        if (m_isQuick)
            paintQuickly(m_painter, stretch);
        else
            m_painter.drawPolyline(stretch);
    }
}

void MarkPainter::paint(const Area& area)
{
    QPainterPath path;
    for (const QPolygonF& ring : area.rings) {
        if (const QPolygonF inside = clipped(inPixels(ring), m_bounds); inside.size() > 2) {
            path.addPolygon(inside);
            path.closeSubpath();
        }
    }
    if (!path.isEmpty())
        fillSigned(m_painter, m_theme, path, area.colour);
}

void MarkPainter::paint(const Arrow& arrow)
{
    paintArrowInPixels({m_frame.toPixels(arrow.from), m_frame.toPixels(arrow.to)}, arrow.stroke, arrow.label);
}

void MarkPainter::paint(const Normal& normal)
{
    const QPointF pixel = m_frame.pointerAt(m_frame.rect.center()).pixel;
    const QPointF direction(normal.gradient.x() * pixel.x(), -normal.gradient.y() * pixel.y());
    const QPointF from = m_frame.toPixels(normal.at);
    if (const double size = length(direction); size > 0)
        paintArrowInPixels({from, from + direction * (34 / size)}, normal.stroke, normal.label);
}

void MarkPainter::paintArrowInPixels(QLineF line, const Stroke& stroke, const QString& label)
{
    const std::optional<QLineF> inside = clipped(line, m_bounds);
    if (!inside)
        return;
    if (inside->p2() == line.p2()) {
        paintArrow(m_painter, m_theme(stroke.colour), stroke.width, inside->p1(), inside->p2(), stroke.style);
    } else { // A head at the frame would claim that the arrow ends there.
        m_painter.setPen(penOf(m_theme, stroke));
        m_painter.drawLine(*inside);
    }
    m_shafts.push_back(*inside);
    if (!label.isEmpty() && line.length() >= 1)
        m_labels.push_back({{inside->p2(), label, stroke.colour, {}, 1.2}, inside->p2() - inside->p1()});
}

void MarkPainter::paint(const Label& label)
{
    PendingLabel pending{label, {1, -1}};
    pending.label.at = m_frame.toPixels(label.at);
    if (isFinite(pending.label.at) && m_bounds.contains(pending.label.at))
        m_labels.push_back(pending);
}

void MarkPainter::paintLabel(const PendingLabel& pending)
{
    const Label& label = pending.label;
    const Typeset text(label.text, {13 * label.scale});
    const auto inside = [&](QRectF rect) {
        rect.moveLeft(std::max(m_bounds.left(), std::min(rect.left(), m_bounds.right() - rect.width())));
        rect.moveTop(std::max(m_bounds.top(), std::min(rect.top(), m_bounds.bottom() - rect.height())));
        return rect;
    };
    QRectF best = inside(text.rectAt(label.at, label.alignment));
    double leastCost = infinity;
    const double wished = std::atan2(pending.direction.y(), pending.direction.x());
    // Turning either way from the wished direction, then again further out.
    for (int i = 0; !label.alignment && i < 24 && leastCost > 0; ++i) {
        const int turns = (i % 12 + 1) / 2;
        const double angle = wished + turns * (i % 2 == 0 ? 1 : -1) * std::numbers::pi / 6;
        const double gap = i < 12 ? 6 : 18;
        const QPointF offset((text.size().width() / 2 + gap) * std::cos(angle),
                             (text.size().height() / 2 + gap) * std::sin(angle));
        const QRectF rect = inside(text.rectAt(label.at + offset));
        const auto covers = [&](const QRectF& other) { return rect.intersects(other); };
        const auto crosses = [&](const QLineF& shaft) { return clipped(shaft, rect).has_value(); };
        const double cost =
            2.0 * std::ranges::count_if(m_taken, covers) + std::ranges::count_if(m_shafts, crosses);
        if (cost < leastCost)
            std::tie(leastCost, best) = std::pair(cost, rect);
    }
    const QRectF core = best.adjusted(0, 2, 0, -2);
    if (std::ranges::any_of(m_written, [&](const QRectF& other) { return other.intersects(core); }))
        return;
    m_written.push_back(core);
    m_taken.push_back(best);
    if (m_isCrowded && !label.alignment) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme(Colour(Colour::Paper).translucent(0.85)));
        m_painter.drawRoundedRect(best.adjusted(-1, 1, 1, 1), 4, 4);
    }
    text.paint(m_painter, best.topLeft(), m_theme(label.colour), m_theme.accent);
}

void MarkPainter::paint(const Cells& cells)
{
    const int rows = static_cast<int>(cells.colours.size()) / cells.columns;
    const QRectF whole =
        QRectF(m_frame.toPixels(cells.rect.topLeft()), m_frame.toPixels(cells.rect.bottomRight()))
            .normalized();
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing, false); // Or the paper shows between neighbours.
    if (m_isQuick && cells.colours.size() > 256) {
        QImage image(cells.columns, rows, QImage::Format_ARGB32);
        auto* pixel = reinterpret_cast<QRgb*>(image.bits());
        for (int i = 0; i < rows * cells.columns; ++i)
            pixel[i] = m_theme(cells.colours[i]).rgba();
        m_painter.setClipRect(m_bounds, Qt::IntersectClip);
        m_painter.drawImage(whole, image);
    } else {
        QPainterPath negative;
        const QSizeF size(whole.width() / cells.columns, whole.height() / rows);
        for (int first = 0, last = 0; first < rows * cells.columns; first = last) {
            const int row = first / cells.columns;
            while (last < (row + 1) * cells.columns && cells.colours[last] == cells.colours[first])
                ++last;
            const QRectF run(whole.left() + first % cells.columns * size.width(),
                             whole.top() + row * size.height(), (last - first) * size.width(), size.height());
            if (run.intersects(m_bounds))
                m_painter.fillRect(run & m_bounds, m_theme(cells.colours[first]));
            if (isHatched(m_theme, cells.colours[first]))
                negative.addRect(run & m_bounds);
        }
        hatch(m_painter, m_theme, negative);
    }
    m_painter.restore();
}

void MarkPainter::paint(const Facets& facets)
{
    // Each is outlined in its own colour, or the paper would show between neighbours.
    for (const auto& [corners, colour] : facets.faces) {
        const QColor fill = m_theme(colour);
        m_painter.setPen(
            QPen(fill.darker(112), m_isQuick ? 0 : 0.5, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        m_painter.setBrush(fill);
        m_painter.drawPolygon(inPixels(corners));
    }
}

} // namespace nc
