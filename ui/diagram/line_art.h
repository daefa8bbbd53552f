#pragma once

#include <QPolygonF>
#include <QString>

#include <optional>
#include <vector>

class QColor;
class QPainter;

namespace nc {

/// A drawing in plain ink, as data, so that it can be painted and written as TikZ alike. Texts are markup.
struct LineArt {
    struct Shape {
        enum class Kind { Circle, Box, Source, Dot }; ///< The last two are filled.

        Kind kind = Kind::Circle;
        QRectF rect;
        QString text;
        QString name; ///< For lines to refer to.
    };
    struct Line {
        QPolygonF points;
        bool hasHead = false;
        bool hasTail = false;
        bool isDashed = false;
        bool isBroad = false; ///< It carries a whole vector.
        /// The shapes that it joins, and the control point if it bows between them.
        QString from;
        QString to;
        std::optional<QPointF> control;
    };
    struct Text {
        QString markup;
        QPointF at;
        Qt::Alignment alignment = Qt::AlignCenter;
    };

    void addArrow(QPolygonF points) { lines.push_back({std::move(points), true}); }
    /// With its text at this size.
    QRectF bounds(double type) const;

    std::vector<Line> lines;
    std::vector<Shape> shapes;
    std::vector<Text> texts;
};

struct Theme;
class Captions;

void paintLineArt(QPainter& painter, const LineArt& art, const Theme& theme, Captions& captions);

/// An arrow's head.
void paintHead(QPainter& painter, QPointF from, QPointF tip, double size, const QColor& colour);
/// A line that stops within a head of this size, to leave its point sharp. Returns where the head comes from.
QPointF shortenForHead(QPolygonF& line, double size);

} // namespace nc
