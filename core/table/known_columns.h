#pragma once

#include "core/table/census.h"
#include "core/table/grid.h"
#include "core/table/table.h"

namespace nc::table {

// Finding a trained network's columns in another table.

/// The column of each name, whatever its case; empty unless all are there.
std::vector<Index> columnsNamed(const std::vector<std::string>& names,
                                const std::vector<TableColumn>& columns);

/// The one of the candidates that mostly holds these classes, and the last of equals.
std::optional<Index> columnOfClasses(const std::vector<std::string>& classes, const Grid& grid,
                                     const std::vector<Index>& candidates);

} // namespace nc::table
