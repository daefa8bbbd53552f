#pragma once

#include "ui/session/session.h"

#include <QMainWindow>

class QStackedWidget;

namespace nc {

class CourseCommands;
class FileCommands;
class Presenter;
class SceneCommands;
class Podium;
class Workspace;

/// Lays out and wires; the work is done elsewhere.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }
    FileCommands& files() { return *m_files; }
    Presenter& presenter() { return *m_presenter; }
    CourseCommands& courses() { return *m_courses; }
    SceneCommands& scenes() { return *m_scenes; }
    Podium& podium() { return *m_podium; }
    Workspace& workspace() { return *m_workspace; }
    QWidget& strip() { return *m_strip; }
    /// Hides the menus, the status line, the scenes and the transport, or brings them back.
    void showOnlyPodium(bool isAlone);

    /// Shows a page of its own, such as a gallery, in place of the experiment, and takes ownership of it.
    /// Null, Escape or opening an experiment goes back.
    void showPage(QWidget* page);
    QWidget* page() const;

    /// Makes the menus and panels afresh, as a change of language needs. The session goes on.
    void rebuild();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void retitle();

    Session m_session;
    FileCommands* m_files;
    CourseCommands* m_courses;
    SceneCommands* m_scenes;
    Presenter* m_presenter;
    Podium* m_podium = nullptr;
    QWidget* m_strip = nullptr;
    QWidget* m_controls = nullptr; ///< All that lies under the stage.
    Workspace* m_workspace = nullptr;
    QStackedWidget* m_pages = nullptr;
    QMenu* m_runMenu = nullptr;
    bool m_isSettled = false; ///< All unsaved work has been saved or given up, so the window may close.
};

} // namespace nc
