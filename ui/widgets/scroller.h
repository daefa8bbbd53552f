#pragma once

#include <QScrollArea>

namespace nc {

/// Scrolls a card's content up and down, and lets the card show through. A control that its edge would cut is
/// not shown at all.
class Scroller : public QScrollArea {
public:
    explicit Scroller(QWidget* content);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void maskCutControls();
};

} // namespace nc
