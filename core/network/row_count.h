#pragma once

#include "core/base/matrix.h"

#include <type_traits>

namespace nc {

/// Stands for a count of 1 in code that is written for any number of rows, so that the compiler can drop
/// its loops when samples come one at a time.
using OneRow = std::integral_constant<Index, 1>;

/// From this many rows on, a matrix product beats going row by row.
inline constexpr Index rowsForProduct = 4;

} // namespace nc
