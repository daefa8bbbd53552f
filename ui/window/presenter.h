#pragma once

#include <QObject>

namespace nc {

class MainWindow;

/// Full screen and large type, for a lecture hall.
class Presenter : public QObject {
    Q_OBJECT

public:
    explicit Presenter(MainWindow& window);
    ~Presenter() override;

    bool isPresenting() const { return m_isPresenting; }
    /// A picture of the window needs no full screen.
    void setPresenting(bool isPresenting, bool fillsScreen = true);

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
    MainWindow& m_window;
    bool m_isPresenting = false;
    Qt::WindowStates m_stateBefore;
};

} // namespace nc
