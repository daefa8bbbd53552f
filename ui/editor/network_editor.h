#pragma once

#include "core/experiment/draft.h"
#include "core/experiment/selection.h"
#include "core/network/editing.h"
#include "core/network/grouping.h"

#include <QObject>
#include <QPointF>

namespace nc {

class Session;
struct DiagramLayout;

/// The selection, and the undoable edits that the pointer, the keys and the menus share.
class NetworkEditor : public QObject {
    Q_OBJECT

public:
    explicit NetworkEditor(Session& session, QObject* parent = nullptr);

    Session& session() const { return m_session; }
    const Network& network() const;
    const Selection& selection() const { return m_selection; }
    void select(Selection selection);
    /// Where a wire begun with the keyboard starts.
    const std::optional<Terminal>& wireStart() const { return m_wireStart; }

    /// Like Session::edit(), and keeps the rest of the experiment in step with the layers.
    bool edit(const QString& action, const Change& change);
    /// The same change to each selected layer.
    void editLayers(const QString& action, const std::function<void(Draft&, int layer)>& change);

    void addLayer();
    void addInputs();
    /// A layer fed by another, at a place in the diagram.
    void addLayerAt(int source, QPointF centre, const DiagramLayout& layout);
    /// With no neurons left, the layer goes.
    void resizeBy(int layer, Index change);
    void join(Terminal from, Terminal to);
    /// Starts a wire at the selection, or ends it there.
    void joinSelection();
    void remove(const Selection& selection);
    void setWeight(WeightId weight, double value);
    void rename(NeuronId neuron, const QString& name);
    void setValues(NeuronId neuron, const std::vector<double>& values);

    bool isFrozen() const;
    void setFrozen(bool isFrozen);

    // These are made by hand. They first pin everything where `layout` has it, so that nothing else shifts.
    void drawInput(const DiagramLayout& layout, QPointF at);
    /// With a wire from `source`, if there is one.
    void drawNeuron(const DiagramLayout& layout, QPointF at, std::optional<NeuronId> source = {});
    void drawWire(const DiagramLayout& layout, NeuronId from, NeuronId to);
    void shapeWire(const DiagramLayout& layout, WeightId wire, const DiagramLook::WireShape& shape);
    /// With every layer that shares it.
    void moveBiasUnit(const DiagramLayout& layout, int layer, QPointF to);
    /// Changes an annotation, or with an index past the last adds one. An empty text takes it away.
    void annotate(const DiagramLayout& layout, std::size_t index, const DiagramLook::Annotation& annotation);
    void group(const DiagramLayout& layout);
    void ungroup(const DiagramLayout& layout);
    /// Shifts the selected layers and neurons.
    void move(const QString& action, const DiagramLayout& layout,
              const std::function<QPointF(QPointF)>& moved);
    void align(const DiagramLayout& layout, Qt::Orientation line);
    void arrange();

    void copy();
    void paste();
    /// Stops learning, so that the inputs can be set by hand.
    void runByHand();

signals:
    void selectionChanged();

private:
    void followScene();
    void tellOfDelay(int linksBefore);
    bool editInPlace(const QString& action, const DiagramLayout& layout, const Change& change);
    void regroup(const QString& action, const DiagramLayout& layout,
                 const std::function<Grouping(Network&)>& change);
    /// Makes an edit that adds a layer, and selects that layer.
    void add(const QString& action, const std::function<int(Draft&)>& change);

    Session& m_session;
    Selection m_selection;
    std::optional<Terminal> m_wireStart;
    std::optional<NeuronId> m_sceneSelected;
    std::pair<int, int> m_counts; ///< Of layers and links, which the selection's numbers refer to.
};

} // namespace nc
