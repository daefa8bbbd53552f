#include "ui/window/file_commands.h"

#include "ui/document/experiment_file.h"
#include "ui/panels/table_import.h"
#include "ui/playback/session.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace nc {

namespace {
QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void rememberFile(const QString& path)
{
    QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    files.removeDuplicates();
    QSettings().setValue("recentFiles", files.mid(0, 10));
}
} // namespace

FileCommands::FileCommands(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window)
{
}

void FileCommands::open(const QString& path)
{
    if (!isExperimentFile(path))
        importTable(m_window, m_session, path);
    else if (m_session.attempt([&] { m_session.open(openExperiment(path), path); }))
        rememberFile(path);
}

void FileCommands::askToOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open"), QFileInfo(recentFiles().value(0)).path(),
        tr("Experiments and tables (*.nchalk *.csv *.tsv *.txt *.dat *.data);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileCommands::save()
{
    const QString path = m_session.document().source().path;
    return path.isEmpty() ? askToSave() : saveTo(path);
}

bool FileCommands::askToSave()
{
    const Document::Source& source = m_session.document().source();
    const QString name = source.lessonId.empty() ? "experiment" : QString::fromStdString(source.lessonId);
    QFileDialog dialog(m_window, tr("Save the experiment"),
                       source.path.isEmpty() ? name + ".nchalk" : source.path, tr("Experiments (*.nchalk)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("nchalk");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    // Under any other ending it would be opened as a table.
    const QString path = dialog.selectedFiles().first();
    return saveTo(isExperimentFile(path) ? path : path + ".nchalk");
}

bool FileCommands::saveTo(const QString& path)
{
    m_session.player().sync();
    if (!m_session.attempt([&] { m_session.document().save(path, m_session.scene().state()); }))
        return false;
    rememberFile(path);
    m_session.notify(tr("Saved to %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

bool FileCommands::mayClose()
{
    const auto ask = [this](const QString& question, QMessageBox::StandardButtons buttons) {
        QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"), question,
                        buttons | QMessageBox::Discard | QMessageBox::Cancel, m_window);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(buttons ? QMessageBox::Save : QMessageBox::Cancel);
        return box.exec();
    };
    const Document& document = m_session.document();
    const QStringList left = document.leftUnsaved();
    const QString aboutLeft = left.isEmpty()
                                  ? QString()
                                  : tr("You left unsaved changes in “%1”. Cancel, and Undo brings them back.")
                                        .arg(left.join("”, “"));
    if (!document.isModified())
        return left.isEmpty() || ask(aboutLeft, {}) == QMessageBox::Discard;
    const int answer =
        ask((tr("Save the changes to “%1”?").arg(document.name()) + "\n\n" + aboutLeft).trimmed(),
            QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::listRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

} // namespace nc
