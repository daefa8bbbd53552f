#pragma once

#include "ui/diagram/captions.h"
#include "ui/diagram/diagram_layout.h"
#include "ui/plot/theme.h"

class QPainter;

namespace nc {

/// The line of the next step's arithmetic that is being looked at, or null if the whole step is.
const Trace::Line* lineInHand(const Scene& scene);

/// Paints a diagram's wires and bundles, which lie under the neurons, and its weights, which lie over them.
class LinkPainter {
public:
    LinkPainter(QPainter& painter, const DiagramLayout& layout, const Scene& scene, const Theme& theme,
                Captions& captions);

    void paintWires();
    void paintWeights();
    /// The one under the pointer.
    void paintPointedWeight();

private:
    /// The colour of a halo round a link that is at fault or is carrying the signal just now.
    std::optional<Colour> haloOf(int link, int targetLayer) const;
    std::optional<Colour> haloOf(WeightId id) const;
    Colour colourOf(WeightId id) const;
    void paintWire(const DiagramLayout::Wire& wire);
    void paintWeight(const DiagramLayout::Wire& wire, bool isPointedAt = false);
    void paintBundle(const DiagramLayout::Bundle& bundle);
    void paintLock(QPointF centre);

    QPainter& m_painter;
    const DiagramLayout& m_layout;
    const Scene& m_scene;
    const Network& m_network;
    const Theme& m_theme;
    Captions& m_captions;
    const Trace::Line* m_line;
    double m_largest = 1; ///< The weight of the widest wire.
};

} // namespace nc
