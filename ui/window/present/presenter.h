#pragma once

#include "ui/course/lecture.h"
#include "ui/window/present/ink.h"

#include <QPointer>

class QLabel;
class QScreen;

namespace nc {

class MainWindow;

/// Turns the window into a lecture for a hall: the full screen, large type, and only the keys that a lecturer
/// needs.
class Presenter : public QObject {
    Q_OBJECT

public:
    explicit Presenter(MainWindow& window);
    ~Presenter() override;

    bool isPresenting() const { return m_isPresenting; }
    /// A picture of the window needs no full screen.
    void start(Lecture::Start where, bool fillsScreen = true);
    void stop();
    const Lecture& lecture() const { return m_lecture; }
    /// Null unless it is open.
    QWidget* console() const { return m_console; }

    /// Which of the workspace's panels are shown while presenting. It is remembered.
    bool presents(const std::string& panel) const;
    void setPresents(const std::string& panel, bool isShown);

    /// Suits the window's present menus and panels to the mode.
    void arrange();
    /// Suits the size of text to the mode, and to the window.
    void magnify();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeScreens(QScreen* hall, QScreen* own);
    void openConsole();
    void tell(const QString& text);
    void suitCursor();
    void turnInk();
    void toggleTool(Ink::Tool tool);
    /// What a key does in a lecture; null if nothing, or if it is left to the window.
    std::function<void()> commandFor(QKeyCombination keys);

    MainWindow& m_window;
    Lecture m_lecture;
    Ink* m_ink;
    QLabel* m_notice;
    QTimer m_noticeTimer;
    QPointer<QWidget> m_console;
    bool m_isPresenting = false;
    bool m_fillsScreen = false;
    QByteArray m_geometryBefore;
};

} // namespace nc
