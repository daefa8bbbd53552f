#include "core/base/numbers.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <cmath>

namespace nc {

namespace {
constexpr std::string_view trueMinus = "−";

std::atomic<int> digitsInUse = NumberStyle().digits;
std::atomic<bool> commaInUse = false;

std::string digitsOf(double value, std::chars_format format, int precision)
{
    std::array<char, 64> buffer{};
    return {buffer.data(),
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format, precision).ptr};
}

/// Without trailing zeros, and with the decimal mark in use.
std::string tidied(std::string text)
{
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.')
            text.pop_back();
    }
    if (commaInUse)
        std::ranges::replace(text, '.', ',');
    return text;
}

std::string superscript(int exponent)
{
    static constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string result;
    for (const char c : std::to_string(exponent))
        result += c == '-' ? "⁻" : digits[c - '0'];
    return result;
}
} // namespace

NumberStyle numberStyle()
{
    return {digitsInUse, commaInUse};
}

void setNumberStyle(NumberStyle style)
{
    digitsInUse = std::clamp(style.digits, 2, 8);
    commaInUse = style.hasDecimalComma;
}

std::string listSeparator()
{
    return commaInUse ? "; " : ", ";
}

double withoutSpeck(double value, double size)
{
    return std::abs(value) < 1e-14 * size ? 0 : value;
}

std::string roundedNumber(double value, int significantDigits)
{
    if (std::isnan(value))
        return "—";
    if (value < 0)
        return std::string(trueMinus) + roundedNumber(-value, significantDigits);
    if (std::isinf(value))
        return "∞";
    if (value == 0)
        return "0";
    // A half rounds up, as on paper, on whichever side of it the nearest binary number lies.
    if (significantDigits <= 10 && value < 1e300)
        value *= 1 + 1e-14;
    const std::string scientific = digitsOf(value, std::chars_format::scientific, significantDigits - 1);
    const auto e = scientific.find('e');
    const int exponent = std::stoi(scientific.substr(e + 1));
    if (exponent < -4 || exponent > 6) {
        const std::string mantissa = tidied(scientific.substr(0, e));
        return (mantissa == "1" ? "10" : mantissa + "×10") + superscript(exponent);
    }
    const int decimals = std::max(0, significantDigits - 1 - exponent);
    return tidied(digitsOf(value, std::chars_format::fixed, decimals));
}

std::string exactNumber(double value)
{
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

std::optional<double> typedNumber(std::string_view text)
{
    const auto first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos)
        return std::nullopt;
    std::string number(text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first));
    if (number.starts_with(trueMinus))
        number.replace(0, trueMinus.size(), "-");
    else if (number.starts_with('+') && !number.starts_with("+-"))
        number.erase(0, 1);
    std::ranges::replace(number, ',', '.');
    double value = 0;
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), value);
    if (error != std::errc() || end != number.data() + number.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string percentOf(double share)
{
    return roundedNumber(std::floor(share * 1000 + 1e-9) / 10, 4) + '%';
}

} // namespace nc
