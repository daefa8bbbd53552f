#pragma once

#include "core/base/matrix.h"

#include <vector>

namespace nc {

/// Column by column, (value − offset) / divisor. A divisor of 0 marks a column that never varied, which
/// becomes 0. With no columns, values stay as they are.
struct Scaling {
    /// The mean and the standard deviation of some of the rows; zeros if there are none.
    static Scaling standardising(const Matrix& values, const std::vector<int>& rows);
    /// The smallest of all the values becomes −1, and the largest 1.
    static Scaling bipolar(const Matrix& values);

    Index size() const { return offset.size(); }
    Matrix applied(Matrix values) const;
    Matrix undone(Matrix values) const;

    bool operator==(const Scaling& other) const
    {
        return identical(offset, other.offset) && identical(divisor, other.divisor);
    }

    Vector offset;
    Vector divisor;
};

} // namespace nc
