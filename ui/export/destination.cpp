#include "ui/export/destination.h"

#include "ui/text/translate.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace nc {

QString askWhereToExport(QWidget* parent, const QString& name, const QStringList& filters)
{
    QSettings settings;
    QFileDialog dialog(parent, plain(Message::tr("Export")), settings.value("export/folder").toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto followFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    const QString last = settings.value("export/filter").toString();
    const QString filter = filters.contains(last) ? last : filters.first();
    dialog.selectNameFilter(filter);
    followFilter(filter);
    dialog.selectFile(name + '.' + dialog.defaultSuffix());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().first();
    settings.setValue("export/folder", QFileInfo(path).path());
    if (filters.size() > 1)
        settings.setValue("export/filter", filters.filter("*." + extensionOf(path)).value(0));
    return path;
}

bool writeIfAllowed(QWidget* parent, const std::vector<OutputFile>& files, const QString& chosen)
{
    const auto isInTheWay = [&](const OutputFile& file) {
        return file.path != chosen && QFileInfo::exists(file.path);
    };
    if (const auto first = std::ranges::find_if(files, isInTheWay); first != files.end()) {
        QMessageBox box(QMessageBox::Question, plain(Message::tr("Export")),
                        plain(Message::tr("Replace %n file(s), starting with %1?", nullptr,
                                          std::ranges::count_if(files, isInTheWay))
                                  .arg(QFileInfo(first->path).fileName().toStdString())),
                        QMessageBox::Yes | QMessageBox::No, parent);
        box.setTextFormat(Qt::PlainText);
        if (box.exec() != QMessageBox::Yes)
            return false;
    }
    writeFiles(files);
    return true;
}

} // namespace nc
