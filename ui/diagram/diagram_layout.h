#pragma once

#include "ui/session/scene.h"

#include <QPolygonF>
#include <QTransform>

#include <span>

namespace nc {

/// Where each part of a network's diagram lies, in the diagram's own units.
struct DiagramLayout {
    struct Node {
        NeuronId id;
        QPointF centre;
        double radius = 0;

        QRectF rect() const { return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}; }
    };
    struct Wire {
        /// The point at this share of the way.
        QPointF at(double share) const;
        QRectF labelRect() const;

        WeightId id;
        QPolygonF line; ///< From rim to rim. A bias with no +1 to come from has a label only.
        QPointF labelAt;
        bool isLabelled = false; ///< Always, and not only when singled out.
        bool hasArrow = false;   ///< It does not simply run from left to right.
    };
    /// A link with too many wires to draw, shown as a picture of its matrix.
    struct Bundle {
        int link = 0;
        QRectF picture;
    };
    struct Column {
        enum class Form {
            Stack,   ///< One above another, folded if there are many.
            Ring,    ///< Each wired to the others.
            Lattice, ///< Few enough to draw with their wires.
            Cells,   ///< A map or a picture.
        };

        int layer = 0;
        Form form = Form::Stack;
        nc::Lattice grid;
        QRectF bounds;                ///< Of its neurons.
        double reach = 0;             ///< How far its own loops stand out on either side.
        std::optional<QPointF> fold;  ///< Where an ellipsis stands for neurons left out.
        std::optional<QPointF> bias;  ///< Its constant +1.
        std::optional<QPointF> title; ///< The foot of its name, if that is shown.
        std::size_t firstNode = 0;
        std::size_t nodeCount = 0;
    };

    /// Columns follow the signal's way, spaced to suit a space of this width over height, unless the view
    /// places them. A layer that holds a picture of `pixels` values is drawn `imageColumns` wide.
    DiagramLayout(const Network& network, double aspect, const View& view = {}, Index pixels = 0,
                  Index imageColumns = 0);
    DiagramLayout(const Scene& scene, double aspect);

    std::span<const Node> nodesOf(int layer) const;
    const Node* nodeOf(NeuronId id) const;
    const Node* nodeAt(QPointF point) const;
    const Wire* wireOf(WeightId id) const;
    const Wire* wireAt(QPointF point) const;
    const Bundle* bundleOf(int link) const;
    const Bundle* bundleAt(QPointF point) const;
    /// A layer's neurons with some room round them.
    QRectF frameOf(int layer) const;

    static constexpr QSizeF labelSize{56, 22};
    static constexpr double outputRoom = 104; ///< For an output's name and value, beyond its arrow.
    static constexpr double biasSize = 34;

    std::vector<Column> columns; ///< By layer.
    std::vector<Node> nodes;
    std::vector<Wire> wires;
    std::vector<Bundle> bundles;
    QRectF bounds;
    bool isRoomy = true; ///< There is space for each neuron's sum under it.
};

/// From the diagram's units to a rectangle that it fits in.
QTransform fitting(const QRectF& bounds, const QRectF& rect, double largestScale);

/// A rectangle of this size about a point.
QRectF centredAt(QPointF centre, QSizeF size);

} // namespace nc
