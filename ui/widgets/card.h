#pragma once

#include <QFrame>

class QHBoxLayout;
class QToolButton;
class QVBoxLayout;

namespace nc {

class MarkupLabel;

/// A panel's frame: a title with a row of small buttons, over its content.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(QWidget* parent = nullptr);

    void setTitle(const QString& markup);
    /// Lets the title open a list of other things to show.
    void setTitleMenu(const std::function<void(QMenu&)>& fill);
    /// At the right of the title, after those added before.
    void addToHeader(QWidget* widget);
    QVBoxLayout& body() { return *m_body; }

signals:
    /// The user wants it to fill the window, or to stop doing so.
    void fillToggled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MarkupLabel* m_title;
    QToolButton* m_chooser;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
};

/// A flat button that a click does not take the keyboard to.
QToolButton* createButton(const QString& text, const QString& tip, const std::function<void()>& clicked);

/// What scrolls a card's content up and down, and lets the card show through.
QWidget* createScroller(QWidget* content);

} // namespace nc
