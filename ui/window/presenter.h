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
    void setPresenting(bool isPresenting);

    /// Which of the workspace's panels are shown while presenting. It is remembered.
    static bool presents(const std::string& panel);
    void setPresents(const std::string& panel, bool isShown);

    /// Suits the window's present menus and panels to the mode.
    void arrange();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void magnify();

    MainWindow& m_window;
    bool m_isPresenting = false;
    Qt::WindowStates m_stateBefore;
};

} // namespace nc
