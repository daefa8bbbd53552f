#pragma once

#include "core/activations/activation.h"

#include <QLineF>
#include <QPolygonF>

class QColor;
class QPainter;

namespace nc {

/// The graph of an activation function of one neuron, within a rectangle.
struct Glyph {
    Glyph(const Activation& f, const QRectF& rect);

    QPolygonF curve;
    std::optional<QLineF> axis; ///< Where y is 0. It tells tanh from the logistic function.
};

void paintActivationGlyph(QPainter& painter, const Activation& f, const QRectF& rect, const QColor& ink);

} // namespace nc
