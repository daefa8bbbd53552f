#pragma once

#include "ui/playback/session.h"

#include <QDir>
#include <QLockFile>

#include <future>

class QWidget;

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
    /// Brings the copies up to date, and waits until they are written.
    void flush();
    /// The user has saved or given up the work.
    void forget();

private:
    /// One for each experiment with unsaved edits, including those left for another.
    struct Copy {
        QString file;
        QString origin;
        QString name;
        Experiment experiment;
        std::shared_ptr<const State> state; ///< Null once there is nothing to keep.
    };

    void keep(std::shared_ptr<const State> state);
    void writeInBackground();
    bool restore(const QDir& folder);

    Session& m_session;
    QDir m_folder;
    QLockFile m_lock;
    std::map<const Document::Source*, Copy> m_pending;
    std::map<const Document::Source*, QString> m_files;
    QTimer m_timer;
    std::future<QString> m_writing; ///< Gives the reason for a failure.
    bool m_hasWarned = false;
};

} // namespace nc
