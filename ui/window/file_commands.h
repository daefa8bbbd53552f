#pragma once

#include "ui/session/documents.h"

#include <QObject>

#include <functional>

class QMenu;
class QWidget;

namespace nc {

class Session;
struct State;

/// Opening and saving from the window.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, QWidget* window);

    using Then = std::function<void()>;

    /// An experiment, a course, or a table for the open one. On failure the user is told, and the open work
    /// stays.
    void open(const QString& path);
    void openExperimentFile(const QString& path, bool readsOutside);
    void askToOpen();
    /// Asks whether an experiment may read a table outside its own folder.
    void askToReadOutside(const QString& path, const QString& table, const Then& allowed);
    /// `saved` is called unless it fails or the user cancels.
    void save(const Then& saved = {});
    void askToSave(const Then& saved = {});
    /// Gives up the open experiment, after asking about its unsaved work.
    void close();
    /// Shows each of these documents in turn and asks whether to save it. `settled` is called unless the user
    /// cancels.
    void settle(std::vector<Documents::Shared> unsaved, const Then& settled);
    void listRecent(QMenu& menu);
    /// The way back to each experiment that was left with unsaved work.
    void listSetAside(QMenu& menu);

private:
    /// `write` is given the state on screen, and tells whether the run's past was saved too.
    void saveWith(const QString& path, const std::function<bool(const State&)>& write, const Then& saved);
    void saveInCourse(const Then& saved);
    void saveTo(const QString& path, const Then& saved);

    Session& m_session;
    QWidget* m_window;
};

} // namespace nc
