#pragma once

#include "ui/editor/network_editor.h"
#include "ui/editor/overlay.h"
#include "ui/editor/snapping.h"
#include "ui/session/session.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace nc {

/// Shows the diagram and answers the pointer. What it shows is in network_canvas.cpp; the files canvas_*.cpp
/// have its hints, and what pointing, dragging and typing do.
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
    /// Where a point of the diagram is.
    QPoint placeOfPoint(QPointF point) const { return transform().map(point).toPoint(); }
    /// Null unless such a grip is showing.
    QPoint placeOfGrip(Grip::Kind kind) const;

    /// The line at the foot: a hint, or else the name of the topology.
    QString footnote() const;

    /// Also brings the selected layer to the middle, which is how the keyboard pans.
    void zoomTowardSelection(double factor);
    void fit();
    /// What is in sight, in the diagram's units, unless it is fitted.
    std::optional<QRectF> zoom() const;
    void setZoom(std::optional<QRectF> zoom);
    /// Asks for the selected weight, or the selected neuron's value. `start` has been typed already.
    void typeValue(const QString& start = {});
    /// Asks for the name of the selected neuron or layer, or for the selected text.
    void typeName();

    /// These go under the pointer, or where the right-click menu was opened, or else wherever there is room.
    void addNeuron();
    void addInput();
    void addText();
    void addArrow();
    /// Holds that place while such a menu is open, and lets it go.
    void setMenuPlace(std::optional<QPointF> place) { m_menuPlace = place; }

signals:
    void menuWanted(QPoint globalAt);
    void templatesWanted(QPoint globalAt);
    void activationWanted();
    void pointerCrossed(bool isInside);
    void tableWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// What lies under a point.
    struct Hit {
        enum class Part { Body, Rim, Name, Label, Tail, Tip };

        bool isEmptySpace() const
        {
            return !grip && !weight && link < 0 && layer < 0 && biasUnit < 0 && !annotation;
        }

        std::optional<Grip::Kind> grip;
        std::optional<NeuronId> neuron;
        std::optional<WeightId> weight;
        int link = -1;
        int layer = -1;
        int biasUnit = -1; ///< A layer that this +1 feeds.
        std::optional<std::size_t> annotation;
        Part part = Part::Body;
    };
    struct Drag {
        enum class Kind { Wire, Move, Band, Pan, Bend, Slide, BiasUnit, Annotation };
        Kind kind = Kind::Band;
        QPointF pressed;
        Hit hit;
        QTransform transform; ///< The view holds still until the drag ends.
        DiagramLayout layout;
        bool hasMoved = false;
        bool hasLeft = false; ///< A wire that has left its neuron may come back to it, as a loop.
        DiagramLook::Annotation annotation; ///< As it was.
        std::vector<QLineF> guides;
    };

    const Scene& scene() const { return m_editor.session().scene(); }
    QRectF stage() const;
    void layOut() const;
    QTransform transform() const;
    void zoomBy(double factor, QPointF at);
    int layerWithGrips() const;
    QPointF placeOfBar(int layer) const;
    std::vector<Grip> grips() const;
    void paintDrag(QPainter& painter) const;

    Hit hitAt(QPointF point) const;
    Hit neuronAt(QPointF at) const;
    Hit annotationAt(QPointF at) const;
    void hoverAt(QPointF point);
    void useGrip(Grip::Kind kind, QPoint globalAt);
    void click(const Hit& hit, bool adds);
    void endScrolling();
    QString hoverHint() const;

    /// In the diagram's units: lined up with the neurons, and on none of them.
    Snap placeForNeuron(QPointF point) const;
    /// A place level with the inputs or left of them is for another input.
    bool isAmongInputs(QPointF point) const;
    QPointF placeInHand() const;

    void beginDrag(const QMouseEvent& event);
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers);
    void moveSelection(QPointF shift, bool snaps);
    void shapeWire(QPointF at);
    void moveAnnotation(QPointF shift);
    void dropWire(const Drag& drag, const Hit& target, QPointF point);
    void selectWithin(const QRectF& band);
    void endDrag();

    /// Tells whether a key is one that the canvas takes for itself, and if `acts` does what it is for.
    bool takeKey(const QKeyEvent& key, bool acts);
    void typeNextWeight(int step);
    void typeAnnotation(std::size_t index, const DiagramLook::Annotation& annotation);

    NetworkEditor m_editor;
    std::optional<QTransform> m_view; ///< Set by zooming or panning; otherwise the diagram is fitted.
    std::optional<Drag> m_drag;
    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_menuPlace;
    Hit m_hovered;
    std::optional<QPointF> m_heldBar; ///< The bar stays under the pointer while its layer grows.
    QTimer m_scrolling;               ///< While it runs, turns of the wheel undo as one.
    double m_notchesOwed = 0;
    QElapsedTimer m_sinceZoom;

    struct Laid {
        std::shared_ptr<const State> state;
        std::map<std::string, Point> positions;
        DiagramLook look;
        QSizeF room; ///< Empty once it is to be fitted anew.
        DiagramLayout layout;
        QTransform fitted;
    };
    mutable std::optional<Laid> m_laid;
};

/// What to do next while a network has no wires yet; empty once it has.
QString firstStepsHint(const Network& network);

} // namespace nc
