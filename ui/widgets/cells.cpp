#include "ui/widgets/cells.h"

#include "core/base/matrix.h"
#include "core/table/sheet.h"
#include "ui/text/language.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nc {

QRect selectedBlock(const QTableView& table)
{
    QRect block;
    for (const QItemSelectionRange& range : table.selectionModel()->selection())
        block |= QRect(range.left(), range.top(), range.width(), range.height());
    return block;
}

void copyCells(const QTableView& table)
{
    const QRect block = selectedBlock(table);
    SheetWriter sheet = SheetWriter::tabbed(spreadsheetDecimalMark());
    for (int row = block.top(); row <= block.bottom(); ++row) {
        for (int column = block.left(); column <= block.right(); ++column) {
            const QVariant value = table.model()->index(row, column).data(exactRole);
            if (value.typeId() == QMetaType::QString)
                sheet.text(value.toString().toStdString());
            else
                sheet.number(value.isValid() ? value.toDouble() : notANumber);
        }
        sheet.endRow();
    }
    QGuiApplication::clipboard()->setText(QString::fromStdString(sheet.written()));
}

} // namespace nc
