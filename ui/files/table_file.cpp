#include "ui/files/table_file.h"

#include "ui/files/text_file.h"

#include <QFileInfo>

namespace nc {

Table readTableFile(const QString& path, const TableOptions& options, const QString& encoding)
{
    Table table = previewTable(readTextFile(path, encoding), options);
    if (table.fault)
        throw Error(aboutFile(path, table.fault->message));
    table.dataset.source = QFileInfo(path).fileName().toStdString();
    return table;
}

} // namespace nc
