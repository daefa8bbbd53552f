#pragma once

// What the canvas shows over the diagram, at a constant size and never in an export.
#include "core/experiment/selection.h"
#include "ui/diagram/diagram_layout.h"

class QPainter;

namespace nc {

/// A small button on the canvas.
struct Grip {
    enum class Kind { Fewer, More, Activation, Menu, Port, Cut, Outlet, NextLayer, Templates };

    static constexpr double size = 24; ///< Of one in a bar.

    QString tip() const;

    Kind kind = Kind::More;
    QRectF rect; ///< In the widget.
};

/// A layer's bar, and the port on its frame that links are drawn from.
std::vector<Grip> layerGrips(const Layer& layer, const QRectF& frame, const QRectF& canvas,
                             QPointF barCentre);
/// The way on from an empty canvas, or from one with inputs alone.
std::vector<Grip> startingGrips(const Network& network, const QRectF& canvas);

/// `layer` is the one that the grips belong to, or −1.
void paintGrips(QPainter& painter, const std::vector<Grip>& grips, const Network& network, int layer,
                std::optional<QPointF> pointer);

/// In the diagram's units, and under it.
void paintSelection(QPainter& painter, const DiagramLayout& layout, const Selection& selection,
                    int hoveredLayer);

void paintAnnotationHandles(QPainter& painter, const DiagramLayout& layout, const DiagramLook& look,
                            std::optional<std::size_t> selected);
/// Shows that a wire can be drawn from here.
void paintRim(QPainter& painter, const DiagramLayout& layout, NeuronId neuron);

/// The hovered neuron's response, enlarged, in whichever top corner is away from it.
void paintEnlargedResponse(QPainter& painter, const Scene& scene, const QRectF& canvas, QPointF pointer);

} // namespace nc
