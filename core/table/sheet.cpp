#include "core/table/sheet.h"

#include "core/base/numbers.h"
#include "core/table/cell.h"

#include <cmath>
#include <csv.h>
#include <utility>

namespace nc {

SheetWriter SheetWriter::csv(char decimalMark)
{
    return {decimalMark == ',' ? ';' : ',', decimalMark};
}

SheetWriter SheetWriter::tabbed(char decimalMark)
{
    return {'\t', decimalMark};
}

void SheetWriter::number(double value)
{
    std::string field = std::isfinite(value) ? exactNumber(value + 0.0) : "";
    if (const auto point = field.find('.'); point != std::string::npos && m_decimalMark == ',') {
        field[point] = ',';
        if (field.size() == point + 4 && field.find('e') == std::string::npos)
            field += '0'; // 1,234 could be read as over a thousand.
    }
    cell(field);
}

void SheetWriter::text(std::string_view value)
{
    const std::string safe = table::guarded(value);
    // Quotes keep a cell whole whichever separator the reader expects, and keep it from starting a comment.
    if (safe.find_first_of(m_separator == '\t' ? "\t\"\r\n" : ",;|\t\"\r\n#%/") == std::string::npos) {
        cell(safe);
        return;
    }
    std::string field(2 * safe.size() + 2, '\0');
    field.resize(csv_write(field.data(), field.size(), safe.data(), safe.size()));
    cell(field);
}

void SheetWriter::endRow()
{
    m_text += '\n';
    m_isInRow = false;
}

void SheetWriter::cell(std::string_view field)
{
    if (std::exchange(m_isInRow, true))
        m_text += m_separator;
    m_text += field;
}

} // namespace nc
