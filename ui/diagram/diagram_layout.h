#pragma once

#include "ui/diagram/line_art.h"
#include "ui/session/scene.h"

#include <QPolygonF>
#include <QString>
#include <QTransform>

#include <span>

namespace nc {

/// Where each part of a network's diagram lies, in the diagram's own units.
struct DiagramLayout {
    using Style = DiagramLook::Style;

    struct Node {
        QRectF rect() const { return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}; }
        /// The room for something of this size that stands off its rim, on one side.
        QRectF beside(QPointF side, double gap, QSizeF size) const;

        NeuronId id;
        QPointF centre;
        double radius = 0;
        // The sides on which its parts stand, as steps of the compass.
        QPointF nameSide{-1, 0}; ///< Of an input's name, or an output's arrow.
        QPointF readingSide{0, 1};
        QPointF biasSide{0, -1};
        QPointF loopSide{0.75, -0.8};
    };
    struct Wire {
        /// The point at this share of the way.
        QPointF at(double share) const;

        WeightId id;
        QPolygonF line; ///< From rim to rim. A bias with no +1 to come from is a stub on its neuron.
        QLineF ends;    ///< The centres of what it joins.
        std::optional<QPointF> control; ///< Of the parabola that it follows, if it bows.
        QRectF label;
        bool isLabelled = false; ///< Always, and not only when singled out.
        bool hasArrow = false;   ///< It does not simply run from left to right.
        bool isStub = false;
        bool isThreshold = false; ///< A bias with no line, written inside its neuron.
        bool isLoop = false;
        /// In a textbook one line with two heads stands for the wires both ways; the other is left out.
        bool isMutual = false;
        bool isLeftOut = false;
        std::optional<QRectF> delay; ///< A textbook's box for z⁻¹.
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
            Block,   ///< No neurons are drawn.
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
        double lead = 0;              ///< How much longer than usual its outputs' arrows are.
        bool isScattered = false;     ///< Its neurons were moved out of line.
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
        Index mostStacked = DiagramLayout::mostStacked;
        bool isNarrow = false;      ///< An output has no room for its value beside it.
        QSizeF slack{0, 0};         ///< Spread between the columns, and between the rows.
        bool hasValues = true;      ///< There are signals to write by the neurons.
        double rowWidth = infinity; ///< At which blocks go on in another row.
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
    QRectF frameOf(const Node& node) const;
    /// Several layers may share one +1, which is drawn with the first of them.
    bool isFirstAtItsBias(const Column& column) const
    {
        return std::ranges::find(columns, column.bias, &Column::bias)->layer == column.layer;
    }
    /// Whether each neuron of a layer can be given a place of its own.
    bool movesOneByOne(int layer) const;

    /// The size of its text.
    double type() const;
    double lineHeight() const { return 1.45 * type(); }
    double numberWidth() const;
    QSizeF labelSize() const
    {
        return {symbolWidth > 0 ? symbolWidth : numberWidth() + 0.7 * type(), lineHeight()};
    }
    /// A neuron's name with its value, as under a hidden neuron.
    double readingWidth() const { return numberWidth() + 3 * type(); }
    double biasSize() const { return isLive() ? std::max(34.0, 2 * type()) : 2 * sourceRadius; }
    double stubLength() const { return isLive() ? 11 : 20; }
    bool isLive() const { return style == Style::Live; }
    bool hasReadings() const { return isLive() && fit.detail != Detail::Names; }

    static constexpr double arrowLength = 26;
    static constexpr double sourceRadius = 5; ///< Of a textbook's inputs.
    static constexpr Index mostStacked = 8;

    Fit fit;
    Style style = Style::Live;
    bool isByHand = false;
    double symbolWidth = 0;      ///< Of the widest weight's symbol, if symbols are written.
    std::vector<Column> columns; ///< By layer.
    std::vector<Node> nodes;
    std::vector<Wire> wires;
    std::vector<Bundle> bundles;
    std::vector<QRectF> annotations; ///< The room that each takes.
    LineArt art;                     ///< All else that is drawn.
    QRectF bounds;
};

/// From the diagram's units to a rectangle that it fits in.
QTransform fitting(const QRectF& bounds, const QRectF& rect, double largestScale);

/// A rectangle of this size about a point.
QRectF centredAt(QPointF centre, QSizeF size);

/// Where text starts that stands in such a room, on this side of a neuron.
std::pair<QPointF, Qt::Alignment> anchorIn(const QRectF& room, QPointF side);

/// Whether a layer's neurons are named on the diagram even when they have no values to show.
bool showsNames(const DiagramLayout& layout, const Network& network, int layer);

/// A layer's name, and the shape of its grid, as markup.
QString columnTitle(const Network& network, const DiagramLayout::Column& column);

} // namespace nc
