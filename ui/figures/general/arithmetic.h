#pragma once

#include "ui/plot/theme.h"
#include "ui/session/scene.h"
#include "ui/text/typesetter.h"

namespace nc {

/// The next step's arithmetic, a row a phase, laid out once for the panel and for export alike.
class Arithmetic {
public:
    /// Takes the largest type, up to `largest` pixels, at which it fits in `room`.
    Arithmetic(const Scene& scene, QSizeF room, double largest);

    /// Which step and sample it is, as markup.
    static QString titleOf(const Scene& scene);
    static QString latexOf(const Scene& scene);

    /// More than the room if even the smallest type does not fit.
    double height() const { return m_rows.empty() ? 0 : m_rows.back().rect.bottom(); }
    /// The row of the phase on screen.
    QRectF currentRect() const { return m_rows.empty() ? QRectF() : m_rows[m_current].rect; }
    std::optional<WeightId> termAt(QPointF point) const;

    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Row {
        Typeset label;
        Typeset formula;
        QRectF rect;
        QPointF formulaAt;
    };
    void layOut(const std::vector<std::pair<QString, QString>>& lines, QSizeF room, double size);

    std::vector<Row> m_rows;
    std::size_t m_current = 0;
    bool m_marksCurrent = true;
    std::optional<WeightId> m_hovered;
};

} // namespace nc
