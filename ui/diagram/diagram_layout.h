#pragma once

#include "ui/session/scene.h"

#include <QPolygonF>
#include <QString>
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

        WeightId id;
        QPolygonF line; ///< From rim to rim. A bias with no +1 to come from is a stub on its neuron.
        QRectF label;
        bool isLabelled = false; ///< Always, and not only when singled out.
        bool hasArrow = false;   ///< It does not simply run from left to right.
        bool isStub = false;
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
        double above = 0;             ///< The room over each of its neurons, for a bias.
        std::size_t firstNode = 0;
        std::size_t nodeCount = 0;
    };

    /// How much is written on the diagram.
    enum class Detail { Names, Outputs, Weights };
    /// What suits a layout to its room. Type keeps its size on screen, so at a small scale it takes more
    /// units.
    struct Fit {
        double scale = 1;
        Detail detail = Detail::Weights;
        Index mostStacked = 8;
        bool isNarrow = false; ///< An output has no room for its value beside it.
        QSizeF slack{0, 0};    ///< Spread between the columns, and between the rows.
    };

    /// Columns follow the signal's way, unless the view places them. A layer that holds a picture of `pixels`
    /// values is drawn `imageColumns` wide.
    DiagramLayout(const Network& network, Fit fit, const View& view = {}, Index pixels = 0,
                  Index imageColumns = 0);
    DiagramLayout(const Scene& scene, Fit fit);

    std::span<const Node> nodesOf(int layer) const;
    const Node* nodeOf(NeuronId id) const;
    const Node* nodeAt(QPointF point) const;
    const Wire* wireOf(WeightId id) const;
    const Wire* wireAt(QPointF point) const;
    const Bundle* bundleOf(int link) const;
    const Bundle* bundleAt(QPointF point) const;
    /// A layer's neurons with some room round them.
    QRectF frameOf(int layer) const;

    /// The size of its text.
    double type() const;
    double lineHeight() const { return 1.45 * type(); }
    double numberWidth() const;
    QSizeF labelSize() const { return {numberWidth() + 0.7 * type(), lineHeight()}; }
    /// A neuron's name with its value, as under a hidden neuron.
    double readingWidth() const { return numberWidth() + 3 * type(); }
    double biasSize() const { return std::max(34.0, 2 * type()); }
    bool hasReadings() const { return fit.detail != Detail::Names; }

    static constexpr double longestName = 6; ///< In units of the type.
    static constexpr double arrowLength = 26;
    static constexpr double stubLength = 11;

    Fit fit;
    std::vector<Column> columns; ///< By layer.
    std::vector<Node> nodes;
    std::vector<Wire> wires;
    std::vector<Bundle> bundles;
    QRectF bounds;
};

/// From the diagram's units to a rectangle that it fits in.
QTransform fitting(const QRectF& bounds, const QRectF& rect, double largestScale);

/// A rectangle of this size about a point.
QRectF centredAt(QPointF centre, QSizeF size);

/// A layer's name, and the shape of its grid, as markup.
QString columnTitle(const Network& network, const DiagramLayout::Column& column);

} // namespace nc
