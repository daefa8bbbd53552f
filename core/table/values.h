#pragma once

#include "core/table/census.h"

namespace nc::table {

/// Turns the cells of the columns in use into the table's dataset, skipping rows that lack one.
/// Also settles the decimal mark.
void readValues(const Grid& grid, const std::vector<Census>& census, const TableOptions& options,
                Table& table);

} // namespace nc::table
