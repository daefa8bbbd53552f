#include "core/table/census.h"

#include <algorithm>
#include <cmath>

namespace nc::table {

void Census::add(const Cell& cell)
{
    switch (cell.kind) {
    case Cell::Kind::Missing:
        ++missing;
        return;
    case Cell::Kind::Date:
        ++dates;
        return;
    case Cell::Kind::Quantity:
        ++quantities;
        return;
    case Cell::Kind::Text:
        ++words;
        return;
    case Cell::Kind::Number:
        break;
    }
    const double magnitude = std::abs(cell.value);
    whole = whole && cell.isWhole();
    counts = counts && (numbers == 0 ? cell.value == 0 || cell.value == 1 : cell.value == last + 1);
    rising = rising && (numbers == 0 || cell.value > last);
    last = cell.value;
    largest = std::max(largest, magnitude);
    if (!cell.ambiguous)
        decimalMarks.add(cell.decimalMark);
    groupMarks.add(cell.groupMark);
    hundreds |= cell.decimalMark == 0 && magnitude >= 100 && magnitude < 1000;
    ++numbers;
}

std::vector<Census> takeCensus(const Grid& grid, Index columns, const ReadingProgress& progress)
{
    std::vector<Census> census(columns);
    for (Index row = 0; row < std::ssize(grid.rows); ++row) {
        progress.reportRow(row, std::ssize(grid.rows), columns);
        for (Index column = 0; column < columns; ++column)
            census[column].add(readCell(grid.cell(grid.rows[row], column)));
    }
    return census;
}

} // namespace nc::table
