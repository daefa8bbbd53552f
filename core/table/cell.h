#pragma once

#include <string>
#include <string_view>

namespace nc::table {

/// What a cell's text is, judged without the rest of the table.
struct Cell {
    enum class Kind {
        Missing,
        Number,
        Date,
        Quantity, ///< A number with something attached: 5 cm, 12%, $3, (4).
        Text
    };

    Kind kind = Kind::Text;
    double value = 0;
    char decimalMark = 0; ///< The point or comma that was read as one.
    char groupMark = 0;   ///< The point or comma that can only be grouping thousands.
    /// As in 1,234: the mark may group thousands instead, and the value is then 1000 times as large.
    bool ambiguous = false;

    bool isNumber() const { return kind == Kind::Number; }
    bool isWhole() const;
};

Cell readCell(std::string_view text);

inline bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Without the blanks around it, no-break and zero-width spaces included.
std::string_view trimmed(std::string_view text);

/// In lower case, for Latin and Cyrillic letters.
std::string folded(std::string_view text);

/// With an apostrophe in front if a spreadsheet would take the text for a formula, a date or a gap.
std::string guarded(std::string_view text);
std::string_view unguarded(std::string_view text);

/// The class that a cell names: 1, 1.0 and +1 are one.
std::string classNameOf(std::string_view text, const Cell& cell);

} // namespace nc::table
