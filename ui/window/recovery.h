#pragma once

#include "ui/session/session.h"

#include <QDir>
#include <QLockFile>
#include <QWidget>

#include <future>

namespace nc {

/// Keeps copies of unsaved work in a folder of this window's own, and offers those of windows that were
/// killed. A folder's lock tells the two apart.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Session& session);
    /// Leaves the copies, as a kill would.
    ~Recovery() override;

    void offerLostWork(QWidget* parent);
    /// Brings the copies up to date, and waits until they are written. Tells whether all were.
    bool flush();
    /// The user has saved or given up the work.
    void forget();

private:
    /// What one copy holds.
    struct Copy {
        Experiment experiment;
        Bookmark bookmark;

        bool operator==(const Copy&) const = default;
    };
    struct Outcome {
        QStringList failed; ///< File names.
        QString reason;
        qint64 milliseconds = 0;
    };

    void writeInBackground();
    bool takeOutcome();
    void restore(const std::vector<QDir>& folders);

    Session& m_session;
    QDir m_folder;
    QLockFile m_lock;
    std::map<QString, Copy> m_written; ///< By file name.
    QTimer m_timer;
    std::future<Outcome> m_writing;
    bool m_hasWarned = false;
};

} // namespace nc
