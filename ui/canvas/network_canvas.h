#pragma once

#include "ui/canvas/diagram_layout.h"

#include <QWidget>

namespace nc {

class Session;

/// Shows the diagram and answers the pointer.
class NetworkCanvas : public QWidget {
    Q_OBJECT

public:
    explicit NetworkCanvas(Session& session, QWidget* parent = nullptr);

    /// Where a weight's label is in this widget.
    QPoint placeOf(WeightId weight) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    DiagramLayout diagram() const;
    QTransform transformOf(const DiagramLayout& layout) const;

    Session& m_session;
};

} // namespace nc
