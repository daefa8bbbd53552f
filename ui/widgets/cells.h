#pragma once

#include <QRect>
#include <QTableView>

namespace nc {

/// What a cell of a model really holds: a double, a QString, or nothing.
inline constexpr int exactRole = Qt::UserRole + 1;

/// The smallest block of cells that holds a table's selection: columns across, and rows down.
QRect selectedBlock(const QTableView& table);

/// Puts that block on the clipboard, as a spreadsheet takes it. Qt would copy only the current cell, rounded.
void copyCells(const QTableView& table);

} // namespace nc
