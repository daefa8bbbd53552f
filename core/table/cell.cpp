#include "core/table/cell.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <span>

namespace nc::table {

namespace {
using namespace std::string_view_literals;

constexpr std::array blanks{" "sv, "\t"sv, "\u00a0"sv, "\u202f"sv, "\u2009"sv, "\u200b"sv, "\ufeff"sv};
constexpr std::array signs{"+"sv, "-"sv, "−"sv, "–"sv};
constexpr std::array currencies{"$"sv, "€"sv, "£"sv, "₽"sv};
constexpr std::array missingWords{""sv,    "NA"sv,  "?"sv,   "#N/A"sv, "-"sv,    "–"sv,   "—"sv,
                                  "N/A"sv, "n/a"sv, "NaN"sv, "nan"sv,  "NULL"sv, "#Н/Д"sv};
constexpr std::array months{"jan"sv, "feb"sv, "mar"sv, "apr"sv, "may"sv, "jun"sv, "jul"sv, "aug"sv,
                            "sep"sv, "oct"sv, "nov"sv, "dec"sv, "янв"sv, "яну"sv, "фев"sv, "мар"sv,
                            "апр"sv, "май"sv, "мая"sv, "июн"sv, "юни"sv, "июл"sv, "юли"sv, "авг"sv,
                            "сен"sv, "сеп"sv, "окт"sv, "ноя"sv, "ное"sv, "дек"sv};

/// Removes whichever of the prefixes the text starts with, and returns it.
std::string_view takePrefix(std::string_view& text, std::span<const std::string_view> prefixes)
{
    for (const std::string_view prefix : prefixes) {
        if (text.starts_with(prefix)) {
            text.remove_prefix(prefix.size());
            return prefix;
        }
    }
    return {};
}

std::size_t leadingDigits(std::string_view text)
{
    return std::ranges::find_if_not(text, isDigit) - text.begin();
}

std::optional<double> plainNumber(std::string_view text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

bool isMark(char c)
{
    return c == '.' || c == ',';
}

/// 1 234,5 or 1,234,567, given the count of digits before the first gap.
Cell groupedNumber(std::string_view text, std::size_t lead)
{
    std::string digits(text.substr(0, lead));
    std::string_view rest = text.substr(lead);
    std::string_view probe = rest;
    const std::string_view gap = isMark(rest[0]) ? rest.substr(0, 1) : takePrefix(probe, blanks);
    while (!gap.empty() && rest.starts_with(gap) && leadingDigits(rest.substr(gap.size())) == 3) {
        digits += rest.substr(gap.size(), 3);
        rest.remove_prefix(gap.size() + 3);
    }
    if (digits.size() == lead || (!rest.empty() && (!isMark(rest[0]) || rest[0] == gap[0])))
        return {};
    const auto value = plainNumber(rest.empty() ? digits : digits + '.' + std::string(rest.substr(1)));
    if (!value)
        return {};
    return {Cell::Kind::Number, *value, rest.empty() ? '\0' : rest[0], isMark(gap[0]) ? gap[0] : '\0'};
}

Cell unsignedNumber(std::string_view text)
{
    const std::size_t lead = leadingDigits(text);
    const char mark = lead < text.size() && isMark(text[lead]) ? text[lead] : '\0';
    if ((lead == 0 && mark == 0) || text.ends_with(','))
        return {};
    const bool mayGroup = lead >= 1 && lead <= 3 && text[0] != '0' && lead < text.size();
    std::string withPoint;
    if (mark == ',') {
        withPoint = text;
        withPoint[lead] = '.';
    }
    if (const auto value = plainNumber(mark == ',' ? withPoint : text)) {
        const bool ambiguous =
            mark != 0 && mayGroup && text.size() == lead + 4 && leadingDigits(text.substr(lead + 1)) == 3;
        return {Cell::Kind::Number, *value, mark, '\0', ambiguous};
    }
    return mayGroup ? groupedNumber(text, lead) : Cell();
}

bool isMonth(std::string_view word)
{
    constexpr std::size_t longestAbbreviation = 8; // Four Cyrillic letters.
    const std::string lower = folded(word);
    std::string_view rest = lower;
    const std::string_view month = takePrefix(rest, months);
    return !month.empty() && word.size() <= longestAbbreviation && rest.size() <= month.size() / 3 &&
           std::ranges::none_of(rest, isDigit);
}

/// 2024-05-01, 1/5/24 10:30, 1-May or 01.май.
bool isDate(std::string_view text)
{
    int numbers = 0;
    int monthNames = 0;
    while (!text.empty() && numbers + monthNames < 3) {
        const std::size_t digits = leadingDigits(text);
        const std::size_t size = digits > 0 ? digits : std::min(text.find_first_of("./- "), text.size());
        if (digits > 4 || (digits == 0 && !isMonth(text.substr(0, size))))
            return false;
        ++(digits > 0 ? numbers : monthNames);
        text.remove_prefix(size);
        if (!text.empty() && numbers + monthNames < 3) {
            if ("./-"sv.find(text[0]) == std::string_view::npos)
                return false;
            text.remove_prefix(1);
        }
    }
    return (numbers == 3 || (monthNames == 1 && numbers > 0)) &&
           (text.empty() || text[0] == ' ' || text[0] == 'T');
}

bool isQuantity(std::string_view text)
{
    if (text.starts_with('(') && text.ends_with(')'))
        return unsignedNumber(text.substr(1, text.size() - 2)).isNumber();
    if (!takePrefix(text, currencies).empty())
        return unsignedNumber(trimmed(text)).isNumber();
    const std::size_t size = std::min(text.find_first_not_of("0123456789.,"), text.size());
    const Cell number = unsignedNumber(text.substr(0, size));
    std::string_view unit = text.substr(size);
    // A whole number run into letters, such as 1st or 2a, is more likely a label, and many words are prose.
    const bool apart = !takePrefix(unit, blanks).empty() || unit == "%" || unit == "-" || unit == "*";
    return number.isNumber() && (apart || number.decimalMark != 0) &&
           unit.find(' ') == std::string_view::npos;
}

bool needsGuard(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of("' \t\r\n"), text.size()));
    if (text.empty())
        return false;
    if (const auto value = plainNumber(text))
        return exactNumber(*value) != text;
    return "=+-@"sv.find(text[0]) != std::string_view::npos || isDigit(text[0]) ||
           readCell(text).kind != Cell::Kind::Text;
}
} // namespace

bool Cell::isWhole() const
{
    return isNumber() && value == std::floor(value);
}

Cell readCell(std::string_view text)
{
    std::string_view magnitude = text;
    const std::string_view sign = text.empty() || isDigit(text[0]) ? ""sv : takePrefix(magnitude, signs);
    if (Cell cell = unsignedNumber(magnitude); cell.isNumber()) {
        if (!sign.empty() && sign != "+")
            cell.value = -cell.value;
        return cell;
    }
    if (std::ranges::find(missingWords, text) != missingWords.end())
        return {Cell::Kind::Missing};
    if (std::ranges::none_of(text, isDigit))
        return {};
    if (isDate(text))
        return {Cell::Kind::Date};
    return {isQuantity(magnitude) ? Cell::Kind::Quantity : Cell::Kind::Text};
}

std::string_view trimmed(std::string_view text)
{
    const auto visible = [](char c) { return c > ' ' && c <= '~'; };
    while (!text.empty() && !visible(text.front()) && !takePrefix(text, blanks).empty()) {
    }
    while (!text.empty() && !visible(text.back())) {
        const auto blank = std::ranges::find_if(blanks, [&](auto end) { return text.ends_with(end); });
        if (blank == blanks.end())
            break;
        text.remove_suffix(blank->size());
    }
    return text;
}

std::string folded(std::string_view text)
{
    std::string result(text);
    for (std::size_t i = 0; i < result.size(); ++i) {
        const auto next = static_cast<unsigned char>(result[i + 1]);
        if (result[i] >= 'A' && result[i] <= 'Z') {
            result[i] += 'a' - 'A';
        } else if (result[i] == '\xd0' && next >= 0x90 && next <= 0xaf) {
            // In UTF-8, А to П and their small letters share a first byte; Р to Я do not.
            result[i] = next < 0xa0 ? '\xd0' : '\xd1';
            result[++i] = static_cast<char>(next < 0xa0 ? next + 0x20 : next - 0x20);
        }
    }
    return result;
}

std::string guarded(std::string_view text)
{
    return (needsGuard(text) ? "'" : "") + std::string(text);
}

std::string_view unguarded(std::string_view text)
{
    return text.starts_with('\'') && needsGuard(text) ? text.substr(1) : text;
}

std::string classNameOf(std::string_view text, const Cell& cell)
{
    // Adding zero makes −0 into 0.
    return cell.isNumber() ? exactNumber(cell.value + 0.0) : std::string(unguarded(text));
}

} // namespace nc::table
