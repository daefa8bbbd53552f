#pragma once

#include "ui/plot/frame.h"

class QPainter;

namespace nc {

void paintMarker(QPainter& painter, const Theme& theme, const Marker& marker, QPointF at);
void paintArrow(QPainter& painter, const QColor& colour, double width, QPointF from, QPointF to,
                Qt::PenStyle style = Qt::SolidLine);
QPen penOf(const Theme& theme, const Stroke& stroke);

/// Paints the marks of one plot. It cuts the geometry to the axes itself, because Qt's SVG writer drops
/// clipping.
class MarkPainter {
public:
    /// With `isQuick` it may stamp bitmaps and skip what is hidden, as suits a screen.
    MarkPainter(QPainter& painter, const Theme& theme, const Frame& frame, bool isQuick);

    void paintBackdrop(const std::vector<Mark>& marks);
    /// All the rest, with labels last, so that they can keep clear of each other and of the points.
    void paintForeground(const std::vector<Mark>& marks);

private:
    struct PendingLabel {
        Label label;       ///< Its place is in pixels.
        QPointF direction; ///< Where it would rather stand.
    };

    void paint(const Points& points);
    void paint(const Curve& curve);
    void paint(const Area& area);
    void paint(const Arrow& arrow);
    void paint(const Normal& normal);
    void paint(const Label& label);
    void paint(const Cells& cells);
    void paint(const Facets& facets);
    void paintArrowInPixels(QLineF line, const Stroke& stroke, const QString& label);
    void stamp(const Points& points);
    void paintLabel(const PendingLabel& pending);
    QPolygonF inPixels(QPolygonF points) const;

    QPainter& m_painter;
    const Theme& m_theme;
    const Frame& m_frame;
    QRectF m_bounds;
    bool m_isQuick;
    bool m_isCrowded = false; ///< Too many points for labels to avoid, so they need a backing.
    std::vector<PendingLabel> m_labels;
    std::vector<QRectF> m_taken;
    std::vector<QRectF> m_written; ///< A label that would lie on another is left out.
    std::vector<QLineF> m_shafts;
};

} // namespace nc
