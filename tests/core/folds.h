#pragma once

#include "core/base/matrix.h"

namespace nc::testing {

/// The cells of a map in the plane that lie the other way up from most. An ordered map has none.
inline int foldedCells(const Matrix& weights, Index columns)
{
    int clockwise = 0;
    int anticlockwise = 0;
    for (Index i = 0; i + columns < weights.rows(); ++i) {
        if (i % columns == columns - 1)
            continue;
        const Vector across = weights.row(i + 1) - weights.row(i);
        const Vector down = weights.row(i + columns) - weights.row(i);
        ++(across(0) * down(1) < across(1) * down(0) ? clockwise : anticlockwise);
    }
    return std::min(clockwise, anticlockwise);
}

} // namespace nc::testing
