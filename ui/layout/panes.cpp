#include "ui/layout/panes.h"

#include <algorithm>

namespace nc {

namespace {
QSizeF leastSizeOf(const Pane& pane, bool runsAcross)
{
    if (!pane.panel.empty())
        return pane.panel == "side"         ? QSizeF(296, 150)
               : pane.panel == "arithmetic" ? QSizeF(340, 110)
                                            : QSizeF(240, 140);
    QSizeF least = runsAcross ? QSizeF(-gutterWidth, 0) : QSizeF(0, -gutterWidth);
    for (const Pane& part : pane.parts) {
        const QSizeF size = leastSizeOf(part, !runsAcross);
        least = size.expandedTo(least + (runsAcross ? QSizeF(size.width() + gutterWidth, 0)
                                                    : QSizeF(0, size.height() + gutterWidth)));
    }
    return least;
}

double leastLengthOf(const Pane& part, bool inLineAcross)
{
    const QSizeF size = leastSizeOf(part, !inLineAcross);
    return inLineAcross ? size.width() : size.height();
}

/// By their shares, except that those with room to spare give to those with too little.
std::vector<double> lengthsOf(const Pane& pane, double length, bool runsAcross)
{
    double shares = 0;
    for (const Pane& part : pane.parts)
        shares += part.share;
    const double room = length - gutterWidth * static_cast<double>(pane.parts.size() - 1);
    std::vector<double> lengths;
    double lacking = 0;
    double spare = 0;
    for (const Pane& part : pane.parts) {
        const double excess =
            lengths.emplace_back(room * part.share / shares) - leastLengthOf(part, runsAcross);
        (excess < 0 ? lacking : spare) += std::abs(excess);
    }
    for (std::size_t i = 0; i < lengths.size() && lacking > 0 && lacking <= spare; ++i) {
        const double least = leastLengthOf(pane.parts[i], runsAcross);
        lengths[i] = least + std::max(0.0, lengths[i] - least) * (1 - lacking / spare);
    }
    return lengths;
}

void place(const Pane& pane, const QRectF& rect, const std::vector<std::size_t>& path, Placement& placement)
{
    if (pane.parts.empty()) {
        placement.panels[pane.panel] = rect;
        return;
    }
    const bool runsAcross = path.size() % 2 == 0;
    const auto slice = [&](double from, double length) {
        return runsAcross ? QRectF(rect.left() + from, rect.top(), length, rect.height())
                          : QRectF(rect.left(), rect.top() + from, rect.width(), length);
    };
    const std::vector<double> lengths =
        lengthsOf(pane, runsAcross ? rect.width() : rect.height(), runsAcross);
    double from = 0;
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        std::vector<std::size_t> inner = path;
        inner.push_back(i);
        place(pane.parts[i], slice(from, lengths[i]), inner, placement);
        const double end = from + lengths[i];
        if (i + 1 < lengths.size())
            placement.gutters.push_back({slice(end, gutterWidth), inner, slice(from, lengths[i]),
                                         slice(end + gutterWidth, lengths[i + 1])});
        from = end + gutterWidth;
    }
}
} // namespace

Pane withOnly(Pane pane, const std::vector<std::string>& panels)
{
    for (Pane& part : pane.parts)
        part = withOnly(std::move(part), panels);
    std::erase_if(pane.parts, [&](const Pane& part) {
        return part.parts.empty() && std::ranges::count(panels, part.panel) == 0;
    });
    return pane;
}

std::vector<std::string> panelsOf(const Pane& pane)
{
    std::vector<std::string> panels;
    if (!pane.panel.empty())
        panels.push_back(pane.panel);
    for (const Pane& part : pane.parts)
        std::ranges::move(panelsOf(part), std::back_inserter(panels));
    return panels;
}

Placement placed(const Pane& pane, QSizeF room)
{
    Placement placement{.fits = leastSizeOf(pane, true).expandedTo(room) == room};
    place(pane, {{}, room}, {}, placement);
    return placement;
}

void moveGutter(Pane& pane, const Gutter& gutter, QPointF to)
{
    Pane* line = &pane;
    for (std::size_t i = 0; i + 1 < gutter.path.size(); ++i)
        line = &line->parts[gutter.path[i]];
    Pane& first = line->parts[gutter.path.back()];
    Pane& second = line->parts[gutter.path.back() + 1];
    const bool across = gutter.isUpright();
    const double both = across ? gutter.first.width() + gutter.second.width()
                               : gutter.first.height() + gutter.second.height();
    const double wanted =
        (across ? to.x() - gutter.first.left() : to.y() - gutter.first.top()) - gutterWidth / 2;
    const double length =
        std::max(leastLengthOf(first, across), std::min(wanted, both - leastLengthOf(second, across)));
    const double shares = first.share + second.share;
    first.share = std::max(1.0, std::round(shares * std::min(length / both, 0.95)));
    second.share = std::max(1.0, shares - first.share);
}

void swapPanels(Pane& pane, const std::string& a, const std::string& b)
{
    pane.panel = pane.panel == a ? b : pane.panel == b ? a : pane.panel;
    for (Pane& part : pane.parts)
        swapPanels(part, a, b);
}

} // namespace nc
