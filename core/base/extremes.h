#pragma once

#include "core/base/matrix.h"

#include <algorithm>
#include <span>

namespace nc {

enum class Extreme { Smallest, Largest };

/// Where the extreme of some values is. The first of equals counts.
inline Index placeOf(Extreme extreme, std::span<const double> values)
{
    const bool isLargest = extreme == Extreme::Largest;
    // Finding the value first needs no branches, and so goes on vectors.
    if (values.size() >= 16) {
        const auto all = Vector::Map(values.data(), std::ssize(values));
        const auto found = std::ranges::find(values, isLargest ? all.maxCoeff() : all.minCoeff());
        return found == values.end() ? 0 : found - values.begin(); // NaN is never found.
    }
    return (isLargest ? std::ranges::max_element(values) : std::ranges::min_element(values)) - values.begin();
}

} // namespace nc
