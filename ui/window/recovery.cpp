#include "ui/window/recovery.h"

#include "ui/document/experiment_file.h"
#include "ui/text/translate.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace nc {

namespace {
QDir recoveryRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QStringList copiesIn(const QDir& folder)
{
    return folder.entryList({"*.nchalk"}, QDir::Files, QDir::Time | QDir::Reversed);
}

/// Each copy's name, and the file that it came from.
QSettings indexOf(const QDir& folder)
{
    return {folder.filePath("index.ini"), QSettings::IniFormat};
}
} // namespace

Recovery::Recovery(Session& session)
    : m_session(session), m_folder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_folder.path() + ".lock")
{
    recoveryRoot().mkpath(".");
    m_lock.tryLock();
    m_timer.setSingleShot(true);
    m_timer.setInterval(5000);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeInBackground);
    connect(&session, &Session::sceneChanged, this, [this] { keep(m_session.scene().snapshot->state); });
}

Recovery::~Recovery() = default;

void Recovery::keep(std::shared_ptr<const State> state)
{
    const Document& document = m_session.document();
    const Document::Source* source = &document.source();
    if (!document.isModified() && !m_files.contains(source))
        return;
    const QString file =
        m_files.try_emplace(source, QUuid::createUuid().toString(QUuid::Id128) + ".nchalk").first->second;
    m_pending[source] = {file, source->path, document.name(), document.experiment(),
                         document.isModified() ? std::move(state) : nullptr};
    if (!m_timer.isActive())
        m_timer.start();
}

void Recovery::writeInBackground()
{
    using namespace std::chrono_literals;
    if (m_writing.valid() && m_writing.wait_for(0s) != std::future_status::ready) {
        m_timer.start();
        return;
    }
    if (const QString reason = m_writing.valid() ? m_writing.get() : QString();
        !reason.isEmpty() && !std::exchange(m_hasWarned, true))
        m_session.notify(tr("No spare copy of your work can be kept, so save it often. %1").arg(reason),
                         Session::Tone::Failure);

    // Experiments are immutable values, so a large one can be written without holding up the window.
    m_writing =
        std::async(std::launch::async, [path = m_folder.path(), copies = std::exchange(m_pending, {})] {
            const QDir folder(path);
            folder.mkpath(".");
            QSettings index = indexOf(folder);
            QString reason;
            for (const auto& [source, copy] : copies) {
                index.setValue(copy.file, QStringList{copy.name, copy.origin});
                try {
                    if (copy.state)
                        saveExperiment(folder.filePath(copy.file), copy.experiment, *copy.state);
                    else
                        QFile::remove(folder.filePath(copy.file));
                } catch (const Error& error) {
                    reason = plain(error.message());
                }
            }
            return reason;
        });
}

void Recovery::flush()
{
    if (m_writing.valid())
        m_writing.wait();
    writeInBackground();
    m_writing.wait();
}

void Recovery::forget()
{
    m_timer.stop();
    m_pending.clear();
    if (m_writing.valid())
        m_writing.wait();
    m_folder.removeRecursively();
}

void Recovery::offerLostWork(QWidget* parent)
{
    std::vector<std::pair<QDir, std::unique_ptr<QLockFile>>> lost;
    QStringList names;
    for (const QFileInfo& entry :
         recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        QDir folder(entry.filePath());
        auto lock = std::make_unique<QLockFile>(folder.path() + ".lock");
        lock->setStaleLockTime(0); // However old, a lock holds while its window lives.
        if (!lock->tryLock())
            continue;
        for (const QString& file : copiesIn(folder))
            names << indexOf(folder).value(file).toStringList().value(0, tr("Untitled"));
        if (copiesIn(folder).isEmpty())
            folder.removeRecursively();
        else
            lost.emplace_back(folder, std::move(lock));
    }
    if (lost.empty())
        return;

    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved work"),
                    tr("NeuroChalk was closed without saving “%1”.").arg(names.join("”, “")),
                    QMessageBox::Discard, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* recover = box.addButton(tr("Bring it back"), QMessageBox::AcceptRole);
    const QPushButton* later = box.addButton(tr("Ask next time"), QMessageBox::RejectRole);
    box.setDefaultButton(recover);
    box.exec();
    for (auto& [folder, lock] : lost) {
        if (box.clickedButton() != later && (box.clickedButton() != recover || restore(folder)))
            folder.removeRecursively();
    }
}

bool Recovery::restore(const QDir& folder)
{
    const bool isOpen = m_session.attempt([&] {
        for (const QString& file : copiesIn(folder)) {
            const Experiment copy = openExperiment(folder.filePath(file));
            m_session.open(copy, indexOf(folder).value(file).toStringList().value(1));
            m_session.document().markRecovered();
            keep(std::make_shared<const State>(openingState(copy.run)));
        }
    });
    flush();
    return isOpen && m_writing.get().isEmpty();
}

} // namespace nc
