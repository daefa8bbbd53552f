#include "ui/export/files.h"

#include <QFileInfo>

namespace nc {

ExportTask asFile(QString path, Task<QByteArray> bytes)
{
    while (bytes.advance())
        co_yield bytes.progress();
    std::vector<OutputFile> files;
    files.push_back({path, bytes.finish()});
    co_return files;
}

QString extensionOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

void requireExtension(const QString& path, const QString& extension)
{
    if (extensionOf(path) != extension)
        throw Error(
            Message::tr("%1: the name must end in .%2").arg(path.toStdString()).arg(extension.toStdString()));
}

QString siblingPath(const QString& path, const QString& ending)
{
    const QString extension = QFileInfo(path).suffix();
    return path.chopped(extension.size() + 1) + '-' + ending + '.' + extension;
}

} // namespace nc
