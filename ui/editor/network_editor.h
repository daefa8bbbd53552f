#pragma once

#include "core/experiment/draft.h"
#include "core/experiment/selection.h"
#include "core/network/editing.h"

#include <QObject>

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
    void addNeuron();
    /// A layer fed by another, at a place in the diagram.
    void addLayerAt(int source, QPointF centre, const DiagramLayout& layout);
    /// With no neurons left, the layer goes.
    void resizeBy(int layer, Index change);
    void join(Terminal from, Terminal to);
    /// Starts a wire at the selection, or ends it there.
    void joinSelection();
    void remove(const Selection& selection);
    void setWeight(WeightId weight, double value);
    void setValues(NeuronId neuron, const std::vector<double>& values);

    bool isFrozen() const;
    void setFrozen(bool isFrozen);

    /// Pins every layer where `layout` has it, and then shifts the selected ones.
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
    /// Makes an edit that adds a layer, and selects that layer.
    void add(const QString& action, const std::function<int(Draft&)>& change);

    Session& m_session;
    Selection m_selection;
    std::optional<Terminal> m_wireStart;
    std::optional<NeuronId> m_sceneSelected;
    std::pair<int, int> m_counts; ///< Of layers and links, which the selection's numbers refer to.
};

} // namespace nc
