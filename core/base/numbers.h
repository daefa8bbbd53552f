#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nc {

/// For reading: a true minus sign, no trailing zeros, and a power of ten when very large or small.
/// Only zero is ever shown as 0.
std::string roundedNumber(double value, int significantDigits = 4);

/// The shortest text that reads back as the same double, in any locale.
std::string exactNumber(double value);

/// A finite number as a person types one: a point or a comma, either minus sign, spaces around it.
std::optional<double> typedNumber(std::string_view text);

/// A share as "97.5%". It is rounded down, so that 100% means every one.
std::string percentOf(double share);

} // namespace nc
