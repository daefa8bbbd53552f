#pragma once

#include "core/base/matrix.h"

#include <type_traits>

namespace nc {

/// A count that the compiler knows, for code that is written for any count. It can then drop the loops.
template <Index count>
using Fixed = std::integral_constant<Index, count>;

/// Calls use(count) unless it is 0, with the count fixed if it is one of those that lessons mostly have.
/// Going round a loop so few times costs more than its body does.
template <class Use>
EIGEN_ALWAYS_INLINE void withCount(Index count, Use use)
{
    if (count > 3)
        use(count);
    else if (count == 2)
        use(Fixed<2>());
    else if (count == 3)
        use(Fixed<3>());
    else if (count == 1)
        use(Fixed<1>());
}

/// The same for a count that is often 1, and otherwise may be anything.
template <class Use>
EIGEN_ALWAYS_INLINE void withOne(Index count, Use use)
{
    if (count == 1)
        use(Fixed<1>());
    else
        use(count);
}

/// Some values as a vector, whose size is fixed if their count is.
inline auto vectorAt(const double* values, Index count)
{
    return Vector::Map(values, count);
}
template <Index count>
auto vectorAt(const double* values, Fixed<count>)
{
    return Eigen::Matrix<double, 1, count>::Map(values);
}

/// Many rows go through a network so many at a time, for their signals to stay in the cache.
inline constexpr Index rowsInCache = 256;

} // namespace nc
