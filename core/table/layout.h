#pragma once

#include "core/table/grid.h"

namespace nc::table {

/// Finds the table among titles, comments and notes, and leaves only its data rows in the grid.
/// Fills in the table's columns with their names, whether it has a header, and remarks on what was left out.
void findLayout(Grid& grid, std::optional<bool> header, Table& table);

} // namespace nc::table
