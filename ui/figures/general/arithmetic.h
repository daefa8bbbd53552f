#pragma once

#include "ui/plot/theme.h"
#include "ui/session/scene.h"
#include "ui/text/typesetter.h"

#include <set>

namespace nc {

/// The next step's arithmetic, a row a phase, laid out once for the panel and for export alike.
class Arithmetic {
public:
    /// Takes the largest type, up to `largest` pixels, at which it fits in `room`. The rows in `opened` show
    /// what they would fold.
    Arithmetic(const Scene& scene, QSizeF room, double largest, const std::set<std::size_t>& opened = {});

    /// The height in which all of it can be read at ease.
    static double heightFor(const Scene& scene, double width);
    /// Which step and sample it is, as markup.
    static QString titleOf(const Scene& scene);
    static QString latexOf(const Scene& scene);

    /// More than the room if even the smallest type does not fit.
    double height() const { return m_rows.empty() ? 0 : m_rows.back().rect.bottom(); }
    /// The row of the phase on screen.
    QRectF currentRect() const { return m_rows.empty() ? QRectF() : m_rows[m_current].rect; }
    Hover termAt(QPointF point) const;
    /// The row at a point, if it can be opened or folded again.
    std::optional<std::size_t> foldAt(QPointF point) const;
    /// The top of the first row that begins at this height or below it.
    double rowTopFrom(double y) const;

    /// Only the lines that lie wholly `within` are painted.
    void paint(QPainter& painter, const Theme& theme, const Hover& hover, const QRectF& within) const;

private:
    struct Row {
        Typeset label;
        Typeset formula;
        QRectF rect;
        QPointF formulaAt;
        bool hasFolds = false;
        bool isOpen = false;
    };
    void layOut(const std::vector<std::pair<QString, QString>>& lines, QSizeF room, double size);

    std::vector<Row> m_rows;
    std::size_t m_current = 0;
    bool m_marksCurrent = true;
    bool m_showsFolds = false;
};

} // namespace nc
