#pragma once

#include "core/table/grid.h"

namespace nc::table {

/// Splits the text at the separator that the options, Excel's sep= line or the rows themselves give.
Grid splitTable(std::string_view text, const TableOptions& options, std::vector<Message>& remarks);

/// The rows that hold a number, as far as is needed to judge the rest by.
std::vector<Grid::Row> rowsWithNumbers(const Grid& grid);

/// The commonest length among the rows; of two as common, the longer.
Index usualSize(const std::vector<Grid::Row>& rows);

} // namespace nc::table
