#pragma once

#include "core/file/experiment.h"

#include <QPainterPath>

namespace nc {

/// Where each part of a network's diagram lies, in the diagram's own units.
struct DiagramLayout {
    struct Node {
        NeuronId id;
        QPointF centre;
        double radius = 0;
    };
    struct Wire {
        WeightId id;
        QPainterPath path;
        QPointF labelAt;
        bool isLabelled = false; ///< Always, and not only when singled out.
    };
    struct Column {
        int layer = 0;
        QRectF bounds;               ///< Of its neurons.
        std::optional<QPointF> fold; ///< Where an ellipsis stands for neurons left out.
        std::optional<QPointF> bias; ///< Its constant +1.
    };

    /// Columns follow the signal's way, spaced to suit a space of this width over height.
    DiagramLayout(const Network& network, double aspect);

    const Node* nodeOf(NeuronId id) const;
    const Node* nodeAt(QPointF point) const;
    const Wire* wireOf(WeightId id) const;
    const Wire* wireAt(QPointF point) const;

    static constexpr QSizeF labelSize{56, 22};
    static constexpr double biasSize = 34;

    std::vector<Column> columns; ///< By layer.
    std::vector<Node> nodes;
    std::vector<Wire> wires;
    QRectF bounds;
    bool isRoomy = true; ///< There is space for each neuron's sum under it.
};

/// From the diagram's units to a rectangle that it fits in.
QTransform fitting(const QRectF& bounds, const QRectF& rect, double largestScale);

} // namespace nc
