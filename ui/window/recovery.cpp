#include "ui/window/recovery.h"

#include "ui/files/dialogs.h"
#include "ui/files/experiment_file.h"
#include "ui/text/translate.h"

#include <QElapsedTimer>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace nc {

namespace {
constexpr int usualInterval = 5000;

/// The fields of a copy's entry in its folder's index.
enum IndexField { DescriptionField, PathField, StampField, LessonField };

QDir recoveryRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QStringList copiesIn(const QDir& folder)
{
    return folder.entryList({"*.nchalk"}, QDir::Files, QDir::Time | QDir::Reversed);
}

QSettings indexOf(const QDir& folder)
{
    return {folder.filePath("index.ini"), QSettings::IniFormat};
}

/// Null if the folder's window is still there. Qt would take another computer's lock for a live one for ever,
/// but such a lock can be removed only if nothing holds the file.
std::shared_ptr<QLockFile> lockOfLost(const QDir& folder)
{
    const auto lock = std::make_shared<QLockFile>(folder.path() + ".lock");
    lock->setStaleLockTime(0); // However old, a lock holds while its window lives.
    return lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock()) ? lock : nullptr;
}
} // namespace

Recovery::Recovery(Session& session)
    : m_session(session), m_folder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_folder.path() + ".lock")
{
    recoveryRoot().mkpath(".");
    m_lock.tryLock();
    connect(&m_timer, &QTimer::timeout, this, [this] {
        using namespace std::chrono_literals;
        if (!m_writing.valid() || m_writing.wait_for(0s) == std::future_status::ready) {
            takeOutcome();
            writeInBackground();
        }
    });
    // At once, or a crash just after saving would offer an older copy as lost work.
    connect(&session.documents(), &Documents::changed, this, [this] {
        const Document& document = m_session.document();
        if (const QString file = document.id() + ".nchalk";
            !document.isModified() && m_written.erase(file) > 0) {
            takeOutcome();
            m_folder.remove(file);
        }
    });
    m_timer.start(usualInterval);
}

Recovery::~Recovery() = default;

void Recovery::writeInBackground()
{
    std::vector<std::tuple<QString, QStringList, Copy>> due;
    std::map<QString, Copy> obsolete = std::exchange(m_written, {});
    for (const Documents::Shared& document : m_session.documents().unsaved()) {
        const QString file = document->id() + ".nchalk";
        const Copy copy{document->experiment(), document->bookmark};
        m_written.emplace(file, copy);
        // Where locks do not reach, a window on another computer may have taken the copy for a lost one.
        if (const auto old = obsolete.extract(file); !old || old.mapped() != copy || !m_folder.exists(file)) {
            due.emplace_back(file,
                             QStringList{document->description(), document->path(), document->stamp(),
                                         QString::fromStdString(document->lessonId())},
                             copy);
        }
    }
    for (const auto& [file, copy] : obsolete)
        m_folder.remove(file);
    if (due.empty())
        return;

    // Experiments are immutable values, so a large one can be written without holding up the window.
    m_writing = std::async(std::launch::async, [path = m_folder.path(), due = std::move(due)] {
        QElapsedTimer timer;
        timer.start();
        const QDir folder(path);
        folder.mkpath(".");
        Outcome outcome;
        for (const auto& [file, entry, copy] : due) {
            try {
                indexOf(folder).setValue(file, entry);
                saveExperiment(folder.filePath(file), copy.experiment,
                               copy.bookmark.nearestState(copy.experiment.run));
                continue;
            } catch (const Error& error) {
                outcome.reason = plain(error.message());
            } catch (const std::bad_alloc&) {
                outcome.reason = plain(outOfMemory());
            }
            outcome.failed << file;
        }
        outcome.milliseconds = timer.elapsed();
        return outcome;
    });
}

/// Waits for the writing that is under way, and tells whether it went well.
bool Recovery::takeOutcome()
{
    if (!m_writing.valid())
        return true;
    const Outcome outcome = m_writing.get();
    // Copies of huge tables must not take a core from the training.
    m_timer.setInterval(
        static_cast<int>(std::clamp<qint64>(5 * outcome.milliseconds, usualInterval, 60'000)));
    for (const QString& file : outcome.failed)
        m_written.erase(file); // So that it is tried again.
    if (!outcome.failed.isEmpty() && !std::exchange(m_hasWarned, true))
        m_session.notify(
            tr("No spare copy of your work can be kept, so save it often. %1").arg(outcome.reason),
            Session::Tone::Failure);
    return outcome.failed.isEmpty();
}

bool Recovery::flush()
{
    takeOutcome();
    writeInBackground();
    return takeOutcome();
}

void Recovery::forget()
{
    m_timer.stop();
    takeOutcome();
    m_folder.removeRecursively();
}

void Recovery::offerLostWork(QWidget* parent)
{
    std::vector<QDir> lost;
    std::vector<std::shared_ptr<QLockFile>> locks; // Held until the user has answered.
    QStringList names;
    for (const QFileInfo& entry :
         recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        QDir folder(entry.filePath());
        if (!locks.emplace_back(lockOfLost(folder)))
            continue;
        for (const QString& file : copiesIn(folder))
            names << "• " +
                         indexOf(folder).value(file).toStringList().value(DescriptionField, tr("Untitled"));
        if (copiesIn(folder).isEmpty())
            folder.removeRecursively();
        else
            lost.push_back(folder);
    }
    if (lost.empty())
        return;
    constexpr qsizetype mostListed = 12;
    ask(parent, tr("Unsaved work"),
        tr("NeuroChalk was closed without saving:") + "\n\n" + names.mid(0, mostListed).join('\n') +
            (names.size() > mostListed ? "\n…" : ""),
        {{tr("Bring it back"), QMessageBox::AcceptRole, [this, lost, locks] { restore(lost); }},
         {tr("Ask next time"), QMessageBox::RejectRole},
         {tr("Discard"), QMessageBox::DestructiveRole, [lost, locks] {
              for (QDir folder : lost)
                  folder.removeRecursively();
          }}});
}

void Recovery::restore(const std::vector<QDir>& folders)
{
    QString complaint;
    bool isAllSafe = true;
    for (const QDir& folder : folders) {
        for (const QString& file : copiesIn(folder)) {
            const QString path = folder.filePath(file);
            const QStringList entry = indexOf(folder).value(file).toStringList();
            try {
                const auto document = std::make_shared<Document>(openExperiment(path), entry.value(PathField),
                                                                 entry.value(LessonField).toStdString());
                document->markRecovered(entry.value(StampField), QFileInfo(path).lastModified());
                m_session.documents().show(document);
            } catch (const Error&) {
                // Out of the way of later starts, but not lost.
                const QString kept = recoveryRoot().filePath("damaged-" + file);
                isAllSafe = QFile::rename(path, kept) && isAllSafe;
                complaint =
                    tr("The spare copy of %1 cannot be opened. It is kept as %2.")
                        .arg(entry.value(DescriptionField, tr("Untitled")), QDir::toNativeSeparators(kept));
            } catch (const std::bad_alloc&) {
                isAllSafe = false;
                complaint = plain(outOfMemory());
            }
        }
    }
    if (flush() && isAllSafe) {
        for (QDir folder : folders)
            folder.removeRecursively();
    }
    if (!complaint.isEmpty())
        m_session.notify(complaint, Session::Tone::Failure);
    else if (!m_session.documents().setAside().empty())
        m_session.notify(tr("The rest of your work is under Unsaved, at the top right."));
}

} // namespace nc
