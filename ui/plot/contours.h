#pragma once

#include "core/base/matrix.h"

#include <QPolygonF>

#include <functional>
#include <vector>

namespace nc {

/// An even grid of places over a rectangle, edges included, a row each as (x, y), x running fastest.
Matrix gridPoints(const QRectF& rect, int side);

/// A function known at those places, from which outlines are traced by marching squares.
struct ScalarField {
    /// Gives the function at other places, a row each.
    using Sampler = std::function<Eigen::VectorXd(const Matrix&)>;

    /// The outline of where the function is at least `level`. With a sampler each crossing is found by
    /// halving rather than by interpolation, which a function with jumps needs.
    std::vector<QPolygonF> atLeast(double level, const Sampler& sampler = {}) const;
    /// Such an outline as one curve, without the stretches that only follow the rectangle.
    QPolygonF innerEdges(const std::vector<QPolygonF>& rings) const;

    QRectF rect;
    int side = 2;
    Eigen::VectorXd values;
};

} // namespace nc
