#include "ui/plot/legend.h"

#include "ui/plot/geometry.h"
#include "ui/plot/hatching.h"
#include "ui/plot/mark_painter.h"

#include <QPainter>

#include <algorithm>

namespace nc {

namespace {
constexpr double sampleWidth = 25;
constexpr double legendPitch = 21;

/// Whatever their strength. Orange and blue have two names each.
bool haveOneHue(Colour a, Colour b)
{
    const auto hueOf = [](const Colour& colour) {
        return colour.role == Colour::Negative   ? std::pair(Colour::Class, 0)
               : colour.role == Colour::Positive ? std::pair(Colour::Class, 1)
                                                 : std::pair(colour.role, colour.index);
    };
    return hueOf(a) == hueOf(b);
}

bool isFaint(const Colour& colour)
{
    return colour.strength * colour.opacity < 0.9;
}

bool shows(const Mark& mark, const Marker& sample)
{
    if (const auto* arrow = std::get_if<Arrow>(&mark)) // A neuron that has won no point is still there.
        return sample.colour.role == Colour::Class && haveOneHue(arrow->stroke.colour, sample.colour);
    const auto* points = std::get_if<Points>(&mark);
    if (!points || points->marker.fill != sample.fill || std::ranges::none_of(points->at, isFinite))
        return false;
    // A sample in ink or grey stands for any colour, and a hollow one for any shape too.
    if (sample.colour.role == Colour::Ink || sample.colour.role == Colour::Muted)
        return sample.fill != Marker::Solid || points->marker.shape == sample.shape;
    return points->marker.shape == sample.shape && haveOneHue(points->marker.colour, sample.colour);
}

bool shows(const Mark& mark, const Stroke& sample)
{
    if (const auto* points = std::get_if<Points>(&mark)) // A series starts as a dot.
        return sample.colour.role == Colour::Class && points->marker.colour == sample.colour;
    return std::visit(
        [&]<class Kind>(const Kind& each) {
            if constexpr (std::is_same_v<Kind, Curve>) {
                if (std::ranges::adjacent_find(each.through, [](QPointF a, QPointF b) {
                        return isFinite(a) && isFinite(b) && a != b;
                    }) == each.through.end())
                    return false;
            }
            if constexpr (requires { each.stroke; })
                return each.stroke.style == sample.style &&
                       (isFaint(each.stroke.colour) == isFaint(sample.colour) ||
                        (!std::is_same_v<Kind, Curve> && !isFaint(sample.colour))) &&
                       (haveOneHue(each.stroke.colour, sample.colour) || sample.colour.role == Colour::Muted);
            return false;
        },
        mark);
}

bool shows(const Mark& mark, const Colour& sample)
{
    const auto matches = [&](const Colour& colour) {
        return colour.strength > 0 && haveOneHue(colour, sample);
    };
    if (const auto* area = std::get_if<Area>(&mark))
        return !area->rings.empty() && matches(area->colour);
    const auto* cells = std::get_if<Cells>(&mark);
    return cells && std::ranges::any_of(cells->colours, matches);
}
} // namespace

void pruneLegend(Figure& figure)
{
    const auto unused = std::ranges::stable_partition(figure.legend, [&](const LegendEntry& entry) {
        const auto isIt = [&](const Mark& mark) {
            return std::visit([&](const auto& sample) { return shows(mark, sample); }, entry.sample);
        };
        return std::ranges::any_of(figure.plots,
                                   [&](const Plot& plot) { return std::ranges::any_of(plot.marks, isIt); });
    });
    figure.unusedLegend.insert(figure.unusedLegend.end(), unused.begin(), unused.end());
    figure.legend.erase(unused.begin(), unused.end());
}

Legend::Legend(const std::vector<LegendEntry>& entries, double width, const std::vector<LegendEntry>& unused)
{
    QPointF at;
    for (std::size_t i = 0; i < entries.size() + unused.size(); ++i) {
        const bool isShown = i < entries.size();
        const LegendEntry& entry = isShown ? entries[i] : unused[i - entries.size()];
        Typeset text = elided(entry.text, {12.5}, 190);
        const double itemWidth = sampleWidth + text.size().width();
        if (at.x() > 0 && at.x() + itemWidth > width)
            at = {0, at.y() + legendPitch};
        m_size = m_size.expandedTo({at.x() + itemWidth, at.y() + legendPitch});
        if (isShown) {
            m_shownWidth = m_size.width();
            m_items.push_back({&entry, std::move(text), at});
        }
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
            QPainterPath swatch;
            swatch.addRoundedRect(QRectF(centre - QPointF(8, 6), QSizeF(16, 12)), 2, 2);
            painter.drawPath(swatch);
            if (isHatched(theme, std::get<Colour>(item.entry->sample)))
                hatch(painter, theme, swatch);
        }
        item.text.paintAt(painter, left + QPointF(sampleWidth, 0), Qt::AlignLeft, theme.ink);
    }
}

} // namespace nc
