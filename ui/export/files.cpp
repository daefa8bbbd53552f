#include "ui/export/files.h"

#include "ui/document/text_file.h"

#include <QFileInfo>
#include <QSaveFile>

#include <list>

namespace nc {

void writeFiles(const std::vector<ExportedFile>& files)
{
    const auto require = [](bool isDone, const QSaveFile& file) {
        if (!isDone) {
            throw Error(aboutFile(
                file.fileName(),
                Message::tr("The file cannot be written: %1.").arg(file.errorString().toStdString())));
        }
    };
    std::list<QSaveFile> pending;
    for (const auto& [path, bytes] : files) {
        QSaveFile& file = pending.emplace_back(path);
        require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush(), file);
    }
    for (QSaveFile& file : pending)
        require(file.commit(), file);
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
