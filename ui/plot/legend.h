#pragma once

#include "ui/plot/figure.h"
#include "ui/text/typesetter.h"

namespace nc {

/// A legend laid out in rows no wider than `width`; a width of 0 gives a column.
class Legend {
public:
    Legend(const std::vector<LegendEntry>& entries, double width);

    QSizeF size() const { return m_size; }
    void paint(QPainter& painter, const Theme& theme, QPointF topLeft) const;

private:
    struct Item {
        const LegendEntry* entry;
        Typeset text;
        QPointF at;
    };
    std::vector<Item> m_items;
    QSizeF m_size{0, 0};
};

} // namespace nc
