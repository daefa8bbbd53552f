#pragma once

#include <QTableView>

namespace nc {

/// The smallest block of cells that holds a table's selection: columns across, and rows down.
inline QRect selectedBlock(const QTableView& table)
{
    QRect block;
    for (const QItemSelectionRange& range : table.selectionModel()->selection())
        block |= QRect(range.left(), range.top(), range.width(), range.height());
    return block;
}

} // namespace nc
