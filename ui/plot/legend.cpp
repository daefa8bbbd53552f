#include "ui/plot/legend.h"

#include "ui/plot/mark_painter.h"

#include <QPainter>

namespace nc {

namespace {
constexpr double sampleWidth = 25;
constexpr double legendPitch = 21;
} // namespace

Legend::Legend(const std::vector<LegendEntry>& entries, double width)
{
    QPointF at;
    for (const LegendEntry& entry : entries) {
        Typeset text = elided(entry.text, {12.5}, 190);
        const double itemWidth = sampleWidth + text.size().width();
        if (at.x() > 0 && at.x() + itemWidth > width)
            at = {0, at.y() + legendPitch};
        m_size = m_size.expandedTo({at.x() + itemWidth, at.y() + legendPitch});
        m_items.push_back({&entry, std::move(text), at});
        at.rx() += itemWidth + 12;
    }
}

void Legend::paint(QPainter& painter, const Theme& theme, QPointF topLeft) const
{
    for (const Item& item : m_items) {
        const QPointF left = topLeft + item.at + QPointF(0, legendPitch / 2);
        const QPointF centre = left + QPointF(10, 0);
        if (const auto* marker = std::get_if<Marker>(&item.entry->sample)) {
            Marker sample = *marker;
            sample.radius = std::clamp(sample.radius, 3.5, sample.fill == Marker::Ring ? 7.0 : 5.5);
            paintMarker(painter, theme, sample, centre);
        } else if (const auto* stroke = std::get_if<Stroke>(&item.entry->sample)) {
            painter.setPen(penOf(theme, *stroke));
            painter.drawLine(centre - QPointF(9, 0), centre + QPointF(9, 0));
        } else {
            painter.setPen(QPen(theme.faint, 1));
            painter.setBrush(theme(std::get<Colour>(item.entry->sample)));
            painter.drawRoundedRect(QRectF(centre - QPointF(8, 6), QSizeF(16, 12)), 2, 2);
        }
        item.text.paintAt(painter, left + QPointF(sampleWidth, 0), Qt::AlignLeft, theme.ink);
    }
}

} // namespace nc
