#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nc {

/// How numbers are shown to people, throughout the program. Files and JSON are always exact, with a point.
struct NumberStyle {
    int digits = 4; ///< Significant ones.
    bool hasDecimalComma = false;
};

NumberStyle numberStyle();
void setNumberStyle(NumberStyle style);

/// What stands between the numbers of a list: a comma, unless that is the decimal mark.
std::string listSeparator();

/// For reading: a true minus sign, no trailing zeros, and a power of ten when very large or small.
/// Only zero is ever shown as 0.
std::string roundedNumber(double value, int significantDigits = numberStyle().digits);

/// 0 for what rounding leaves when numbers of this size cancel, as 0.3 − 0.1 − 0.2 does; else the value.
double withoutSpeck(double value, double size = 1);

/// The shortest text that reads back as the same double, in any locale.
std::string exactNumber(double value);

/// A finite number as a person types one: a point or a comma, either minus sign, spaces around it.
std::optional<double> typedNumber(std::string_view text);

/// A share as "97.5%". It is rounded down, so that 100% means every one.
std::string percentOf(double share);

} // namespace nc
