#pragma once

#include <QFrame>

class QScrollArea;
class QVBoxLayout;

namespace nc {

class MainWindow;

/// A scrolling page with a title and a way back, for MainWindow::showPage().
class CoursePage : public QFrame {
    Q_OBJECT

public:
    CoursePage(MainWindow& window, const QString& titleMarkup);

    QVBoxLayout& body() { return *m_body; }
    QScrollArea& scroller() { return *m_scroller; }

private:
    QScrollArea* m_scroller;
    QVBoxLayout* m_body;
};

} // namespace nc
