#pragma once

#include <string>
#include <string_view>

namespace nc {

/// Writes cells as a spreadsheet takes them: numbers exact, and text safe from becoming a formula or a date.
class SheetWriter {
public:
    /// A CSV file. Where the decimal mark is a comma, semicolons part the cells.
    static SheetWriter csv(char decimalMark);
    /// Cells between tabs, as on the clipboard.
    static SheetWriter tabbed(char decimalMark);

    /// One that is not finite leaves its cell empty.
    void number(double value);
    void text(std::string_view value);
    void endRow();

    const std::string& written() const { return m_text; }

private:
    SheetWriter(char separator, char decimalMark) : m_separator(separator), m_decimalMark(decimalMark) {}
    void cell(std::string_view field);

    char m_separator;
    char m_decimalMark;
    bool m_isInRow = false;
    std::string m_text;
};

/// What a CSV file must begin with, for Excel to know that it is UTF-8.
inline constexpr std::string_view byteOrderMark = "\ufeff";

} // namespace nc
