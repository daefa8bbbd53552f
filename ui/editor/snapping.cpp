#include "ui/editor/snapping.h"

#include <algorithm>

namespace nc {

Snap snappedAmong(const DiagramLayout& layout, QPointF wanted, double reach,
                  const std::function<bool(NeuronId)>& moves)
{
    std::vector<QPointF> marks;
    for (const DiagramLayout::Column& column : layout.columns) {
        for (const DiagramLayout::Node& node :
             layout.nodesOf(column.layer)
                 .first(layout.movesOneByOne(column.layer) ? column.nodeCount
                                                           : std::min<std::size_t>(column.nodeCount, 1))) {
            if (!moves || !moves(node.id))
                marks.push_back(layout.movesOneByOne(column.layer) ? node.centre : column.bounds.center());
        }
    }
    std::ranges::sort(marks, {}, [](QPointF mark) { return std::pair(mark.x(), mark.y()); });
    for (std::size_t i = 1, count = marks.size(); i < count; ++i) {
        const QPointF upper = marks[i - 1];
        const QPointF lower = marks[i];
        if (upper.x() != lower.x())
            continue;
        marks.push_back((upper + lower) / 2);
        if (std::abs(upper.x() - wanted.x()) < reach)
            marks.insert(marks.end(), {2 * upper - lower, 2 * lower - upper});
    }

    Snap snap{wanted};
    std::vector<QPointF> found;
    for (const bool isAcross : {true, false}) {
        const auto offOf = [&](QPointF mark) {
            return std::abs(isAcross ? mark.x() - wanted.x() : mark.y() - wanted.y());
        };
        const auto nearest = std::ranges::min_element(marks, {}, offOf);
        if (nearest == marks.end() || offOf(*nearest) >= reach)
            continue;
        (isAcross ? snap.at.rx() : snap.at.ry()) = isAcross ? nearest->x() : nearest->y();
        found.push_back(*nearest);
    }
    for (const QPointF mark : found)
        snap.guides.emplace_back(mark, snap.at);
    return snap;
}

} // namespace nc
