#pragma once

#include <QObject>

class QMenu;
class QWidget;

namespace nc {

class Session;

/// Opening and saving from the window.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, QWidget* window);

    /// An experiment, or a table for the open one. On failure the user is told, and the open work stays.
    void open(const QString& path);
    void askToOpen();
    bool save();
    bool askToSave();
    /// Asks about unsaved work, if there is any.
    bool mayClose();
    void listRecent(QMenu& menu);

private:
    bool saveTo(const QString& path);

    Session& m_session;
    QWidget* m_window;
};

} // namespace nc
