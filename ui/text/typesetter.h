#pragma once

#include "core/network/network.h"

#include <QColor>
#include <QFont>
#include <QPainterPath>

#include <optional>

class QPainter;

namespace nc {

/// No text is set smaller, in pixels. What does not fit at this size is left out.
inline constexpr double leastType = 12;

struct TextStyle {
    double size = 13; ///< Of words, in pixels. Formulas are set a little larger, to look the same.
    bool bold = false;

    QFont font() const;
    /// The same, but quicker to set, for text without letters.
    QFont numberFont() const;
};

/// Markup (see markup.h), laid out and ready to paint on any device as real text. Qt's rich text cannot
/// stack a fraction in a line or say where a term lies.
class Typeset {
public:
    Typeset() = default;
    /// Lines break at spaces to stay within `width`.
    Typeset(const QString& markup, TextStyle style, double width = infinity);

    QSizeF size() const { return {m_width, m_ascent + m_descent}; }
    /// From the top to the first line's baseline.
    double ascent() const { return m_ascent; }
    double firstLineHeight() const
    {
        return m_lines.empty() ? 0 : m_lines.front().bottom - m_lines.front().top;
    }
    /// Its rectangle when the side or corner named by `alignment` is at `anchor`.
    QRectF rectAt(QPointF anchor, Qt::Alignment alignment = Qt::AlignCenter) const;

    /// Accented parts take `accent`, if it is given. Lines that `within` would cut are left out.
    void paint(QPainter& painter, QPointF topLeft, const QColor& ink, const QColor& accent = {},
               std::optional<QRectF> within = {}) const;
    void paintAt(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QColor& ink) const;

    struct Term {
        QRectF rect; ///< From the top left.
        std::optional<NeuronId> neuron;
        std::optional<WeightId> wire;
    };
    std::vector<Term> terms() const;

private:
    friend class Typesetter;
    struct Run {
        QPointF at; ///< From the first baseline's left end.
        QString text;
        QFont font;
        bool accented = false;
        double end = 0; ///< Where its advance ends.
    };
    struct Stroke {
        QPainterPath path;
        double width = 1;
    };
    /// Adds another piece with its origin at `offset`.
    void place(const Typeset& piece, QPointF offset);

    double m_width = 0;
    double m_ascent = 0;
    double m_descent = 0;
    std::vector<Run> m_runs;
    std::vector<Stroke> m_strokes;
    std::vector<Term> m_terms;
    struct Line {
        double top = 0;
        double bottom = 0;
        std::size_t runsEnd = 0;
        std::size_t strokesEnd = 0;
    };
    std::vector<Line> m_lines;
};

/// One line within `width`: as it is if it fits, else cut short with an ellipsis.
Typeset elided(const QString& markup, TextStyle style, double width);

} // namespace nc
