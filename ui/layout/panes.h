#pragma once

#include "core/experiment/pane.h"

#include <QRectF>

#include <map>

namespace nc {

// The geometry of a layout. Sizes are in pixels at the usual type size.

inline constexpr double gutterWidth = 8;

/// The same layout with only these panels.
Pane withOnly(Pane pane, const std::vector<std::string>& panels);
std::vector<std::string> panelsOf(const Pane& pane);

/// The gap between two neighbours in a line.
struct Gutter {
    QRectF rect;
    std::vector<std::size_t> path; ///< From the outermost pane to the first of the two.
    QRectF first;
    QRectF second;

    bool isUpright() const { return path.size() % 2 == 1; }
};

struct Placement {
    std::map<std::string, QRectF> panels;
    std::vector<Gutter> gutters;
    bool fits = true; ///< Each panel has the least room that it can be read in.
};

Placement placed(const Pane& pane, QSizeF room);

/// Moves a gutter as near to a point as leaves room on both its sides.
void moveGutter(Pane& pane, const Gutter& gutter, QPointF to);
void swapPanels(Pane& pane, const std::string& a, const std::string& b);

} // namespace nc
