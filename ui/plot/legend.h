#pragma once

#include "ui/plot/figure.h"
#include "ui/text/typesetter.h"

namespace nc {

/// Takes out the entries whose marks are nowhere in the plots.
void pruneLegend(Figure& figure);

/// A legend laid out in rows no wider than `width`; a width of 0 gives a column. It keeps room for `unused`
/// entries.
class Legend {
public:
    Legend(const std::vector<LegendEntry>& entries, double width,
           const std::vector<LegendEntry>& unused = {});

    QSizeF size() const { return m_size; }
    double shownWidth() const { return m_shownWidth; }
    void paint(QPainter& painter, const Theme& theme, QPointF topLeft) const;

private:
    struct Item {
        const LegendEntry* entry;
        Typeset text;
        QPointF at;
    };
    std::vector<Item> m_items;
    double m_shownWidth = 0;
    QSizeF m_size{0, 0};
};

} // namespace nc
