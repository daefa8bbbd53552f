#pragma once

#include "ui/editor/network_editor.h"
#include "ui/editor/overlay.h"
#include "ui/session/session.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace nc {

/// Shows the diagram and answers the pointer. What it shows is in network_canvas.cpp, and what the pointer
/// does in canvas_pointer.cpp.
class NetworkCanvas : public QWidget {
    Q_OBJECT

public:
    explicit NetworkCanvas(Session& session, QWidget* parent = nullptr);

    NetworkEditor& editor() { return m_editor; }
    const DiagramLayout& diagram() const;

    // Where things are in this widget.
    /// A weight's label, or else the picture of its link.
    QPoint placeOf(WeightId weight) const;
    QPoint placeOfNeuron(NeuronId neuron) const;
    QRect frameOf(int layer) const;
    /// Null unless such a grip is showing.
    QPoint placeOfGrip(Grip::Kind kind) const;

    /// The line at the foot: a hint, or else the name of the topology.
    QString footnote() const;

    /// Also brings the selected layer to the middle, which is how the keyboard pans.
    void zoomTowardSelection(double factor);
    void fit();
    /// Asks for the selected weight, or the selected neuron's value.
    void typeValue();

signals:
    void menuWanted(QPoint globalAt);
    void templatesWanted(QPoint globalAt);
    void activationWanted();
    void renameWanted();
    void tableWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// What lies under a point.
    struct Hit {
        std::optional<Grip::Kind> grip;
        std::optional<NeuronId> neuron;
        std::optional<WeightId> weight;
        int link = -1;
        int layer = -1;
    };
    struct Drag {
        enum class Kind { Wire, Move, Band, Pan };
        Kind kind = Kind::Band;
        QPointF pressed;
        Hit hit;
        QTransform transform; ///< The view holds still until the drag ends.
        DiagramLayout layout;
        bool hasMoved = false;
        bool hasLeft = false; ///< A wire that has left its neuron may come back to it, as a loop.
    };

    const Scene& scene() const { return m_editor.session().scene(); }
    QRectF stage() const;
    QTransform transform() const;
    void zoomBy(double factor, QPointF at);
    int layerWithGrips() const;
    std::vector<Grip> grips() const;
    void paintDrag(QPainter& painter) const;

    Hit hitAt(QPointF point) const;
    void hoverAt(QPointF point);
    void useGrip(Grip::Kind kind, QPoint globalAt);
    void click(const Hit& hit, bool adds);
    void dragTo(QPointF point);
    void dropWire(const Drag& drag, const Hit& target, QPointF point);
    void selectWithin(const QRectF& band);
    void endScrolling();

    NetworkEditor m_editor;
    std::optional<QTransform> m_view; ///< Set by zooming or panning; otherwise the diagram is fitted.
    std::optional<Drag> m_drag;
    std::optional<QPointF> m_pointer;
    Hit m_hovered;
    std::optional<QPointF> m_heldBar; ///< The bar stays under the pointer while its layer grows.
    QTimer m_scrolling;               ///< While it runs, turns of the wheel undo as one.
    double m_notchesOwed = 0;
    QElapsedTimer m_sinceZoom;

    struct Laid {
        std::shared_ptr<const State> state;
        std::map<std::string, Point> positions;
        QSizeF room;
        DiagramLayout layout;
    };
    mutable std::optional<Laid> m_laid;
};

} // namespace nc
