#pragma once

#include "ui/diagram/diagram_layout.h"
#include "ui/plot/theme.h"
#include "ui/text/typesetter.h"

namespace nc {

/// Writes on a diagram, in its one size of type. Whatever would lie on earlier text is left out, and so is
/// everything if the diagram is drawn too small to read.
class Captions {
public:
    /// `scale` is that of the painter, in pixels a unit.
    Captions(QPainter& painter, const DiagramLayout& layout, double scale);

    Typeset set(const QString& markup) const { return {markup, {m_type}}; }
    /// `before` and a number, with as many of its digits as fit in `width`; nothing if two do not.
    Typeset number(double value, double width, const QString& before = {}) const;

    /// Tells whether there is room for text in a rectangle, and if so keeps it.
    bool claim(const QRectF& rect);
    /// A backing keeps wires from running through the text.
    void write(const Typeset& text, QPointF anchor, Qt::Alignment alignment, const QColor& ink,
               const QColor& backing = {});
    bool areReadable() const { return m_areReadable; }

private:
    QPainter& m_painter;
    double m_type;
    bool m_areReadable;
    std::vector<QRectF> m_taken;
};

} // namespace nc
