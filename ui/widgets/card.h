#pragma once

#include <QFrame>

#include <optional>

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
    int titleWidth() const;
    /// Lets the title open a list of other things to show.
    void setTitleMenu(const std::function<void(QMenu&)>& fill);
    /// At the right of the title, after those added before. In a card narrower than `leastWidth` it gives way
    /// to the title, and it is then also left out on stage.
    void addToHeader(QWidget* widget, int leastWidth = 0);
    QVBoxLayout& body() { return *m_body; }
    /// The part of its content that the user has zoomed to.
    virtual std::optional<QRectF> zoom() const { return std::nullopt; }
    virtual void setZoom(std::optional<QRectF>) {}
    /// As the place where a dragged card would land.
    void setMarked(bool isMarked);

signals:
    /// The user wants it to fill the window, or to stop doing so.
    void fillToggled();
    /// By its title's row, to this point of the screen.
    void dragged(QPoint globalAt, bool isDropped);
    /// The right-click menu of that row is about to open.
    void menuOpening(QMenu& menu);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void suitButtons();

    MarkupLabel* m_title;
    QToolButton* m_chooser;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
    std::vector<std::pair<QWidget*, int>> m_optional;
    bool m_isDragged = false;
};

/// A flat button that a click does not take the keyboard to.
QToolButton* createButton(const QString& text, const QString& tip, const std::function<void()>& clicked);

} // namespace nc
