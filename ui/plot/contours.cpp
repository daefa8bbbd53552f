#include "ui/plot/contours.h"

#include <array>
#include <string>

namespace nc {

namespace {
QPointF gridPoint(const QRectF& rect, int side, int column, int row)
{
    return {std::lerp(rect.left(), rect.right(), column / (side - 1.0)),
            std::lerp(rect.top(), rect.bottom(), row / (side - 1.0))};
}

struct Crossing {
    QPointF inside;
    QPointF outside;
    double share = 0; ///< Of the way from inside to outside.
};

void refine(std::vector<Crossing>& crossings, double level, const ScalarField::Sampler& sampler)
{
    Matrix middles(std::ssize(crossings), 2);
    for (int round = 0; round < 6 && !crossings.empty(); ++round) {
        for (Index i = 0; i < middles.rows(); ++i) {
            const QPointF middle = (crossings[i].inside + crossings[i].outside) / 2;
            middles.row(i) << middle.x(), middle.y();
        }
        const Eigen::VectorXd values = sampler(middles);
        for (Index i = 0; i < middles.rows(); ++i) {
            (values(i) >= level ? crossings[i].inside : crossings[i].outside) = {middles(i, 0),
                                                                                 middles(i, 1)};
            crossings[i].share = 0.5;
        }
    }
}
} // namespace

Matrix gridPoints(const QRectF& rect, int side)
{
    Matrix points(side * side, 2);
    for (int i = 0; i < side * side; ++i) {
        const QPointF point = gridPoint(rect, side, i % side, i / side);
        points.row(i) << point.x(), point.y();
    }
    return points;
}

std::vector<QPolygonF> ScalarField::atLeast(double level, const Sampler& sampler) const
{
    // A border of outside nodes, standing on the grid's own edge, closes every outline.
    const int width = side + 2;
    std::vector<std::uint8_t> inside(static_cast<std::size_t>(width) * width);
    for (int row = 0; row < side; ++row) {
        std::transform(values.data() + row * side, values.data() + (row + 1) * side,
                       &inside[(row + 1) * width + 1], [level](double value) { return value >= level; });
    }
    // Few cells are crossed, and marking them in a pass of its own goes on vectors.
    std::string isCrossed(inside.size() - width - 1, 0);
    const std::uint8_t* corner = inside.data();
    char* crossed = isCrossed.data();
    for (int node = 0, count = static_cast<int>(isCrossed.size()); node < count; ++node)
        crossed[node] =
            ((corner[node] + corner[node + 1] + corner[node + width] + corner[node + width + 1]) & 3) != 0
                ? 1
                : 0;
    const auto clamped = [&](int padded) { return std::clamp(padded - 1, 0, side - 1); };
    const auto place = [&](int node) {
        return gridPoint(rect, side, clamped(node % width), clamped(node / width));
    };
    const auto value = [&](int node) { return values(clamped(node / width) * side + clamped(node % width)); };

    // An edge is numbered 2n if it runs right from node n and 2n + 1 if it runs up. In each cell the
    // outline goes from an edge where a walk round the cell leaves the region to the next where it returns.
    std::vector<int> crossingOf(2 * inside.size(), -1);
    std::vector<Crossing> crossings;
    std::vector<int> edgeAfter;
    for (auto at = isCrossed.find('\1'); at != std::string::npos; at = isCrossed.find('\1', at + 1)) {
        const auto node = static_cast<int>(at);
        const std::array corners{node, node + 1, node + width + 1, node + width};
        const std::array edges{2 * node, 2 * (node + 1) + 1, 2 * (node + width), 2 * node + 1};
        for (int k = 0; k < 4; ++k) {
            const int from = corners[k];
            const int to = corners[(k + 1) % 4];
            if (!inside[from] || inside[to])
                continue;
            int back = (k + 1) % 4;
            while (!inside[corners[(back + 1) % 4]])
                back = (back + 1) % 4;
            const double share = (value(from) - level) / (value(from) - value(to));
            crossingOf[edges[k]] = static_cast<int>(crossings.size());
            crossings.push_back({place(from), place(to), std::isfinite(share) ? share : 0});
            edgeAfter.push_back(edges[back]);
        }
    }
    if (sampler)
        refine(crossings, level, sampler);

    std::vector<QPolygonF> rings;
    for (int first = 0; first < std::ssize(crossings); ++first) {
        QPolygonF ring;
        for (int i = first; edgeAfter[i] >= 0; i = crossingOf[std::exchange(edgeAfter[i], -1)])
            ring << crossings[i].inside + (crossings[i].outside - crossings[i].inside) * crossings[i].share;
        if (!ring.isEmpty())
            rings.push_back(ring);
    }
    return rings;
}

QPolygonF ScalarField::innerEdges(const std::vector<QPolygonF>& rings) const
{
    const auto followsFrame = [&](QPointF a, QPointF b) {
        return (a.x() == b.x() && (a.x() == rect.left() || a.x() == rect.right())) ||
               (a.y() == b.y() && (a.y() == rect.top() || a.y() == rect.bottom()));
    };
    const QPointF lift(notANumber, notANumber);
    QPolygonF curve;
    for (const QPolygonF& ring : rings) {
        for (qsizetype i = 0; i < ring.size(); ++i) {
            curve << ring[i];
            if (followsFrame(ring[i], ring[(i + 1) % ring.size()]))
                curve << lift;
        }
        curve << ring.first() << lift;
    }
    return curve;
}

} // namespace nc
