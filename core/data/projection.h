#pragma once

#include "core/base/matrix.h"

namespace nc {

/// The directions in which samples vary most.
struct Projection {
    Vector mean;
    /// A unit vector a row, the widest first. Each has its largest component positive, the first of equals.
    Matrix axes;
    Vector explained; ///< Each axis's share of the whole variance; zeros if nothing varies.

    /// Samples' coordinates along the axes.
    Matrix project(const Matrix& samples) const;
    /// The points in the samples' own space that have these coordinates.
    Matrix restore(const Matrix& coordinates) const;
};

/// The first principal components of finite samples, a row each: as many as asked, or as there are columns.
Projection principalComponents(const Matrix& samples, Index count = 2);

} // namespace nc
