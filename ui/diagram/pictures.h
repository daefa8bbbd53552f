#pragma once

// The small heat pictures within a diagram.
#include "ui/plot/theme.h"
#include "ui/session/scene.h"

class QPainter;

namespace nc {

/// Values from −1 to 1 as orange and blue cells that fill a rectangle.
void paintHeat(QPainter& painter, const Matrix& values, const QRectF& rect, const Theme& theme);

/// A link's weights as shares of the largest, thinned evenly to a size that a small picture can show.
Matrix weightShades(const Link& link);

/// What every neuron answers over the whole range of one or two inputs.
class Responses {
public:
    /// Empty if the network has loops, takes other inputs, or is too large to work out in a frame.
    explicit Responses(const Scene& scene, int side = 36);

    bool isEmpty() const { return m_signal.y.empty(); }
    /// A heat map over two inputs or a curve over one, with the present input marked.
    void paint(QPainter& painter, NeuronId neuron, const QRectF& rect, bool isRound,
               const Theme& theme) const;

private:
    Scene m_scene;
    int m_side;
    Index m_columns = 0;
    Signals m_signal;
    std::optional<QPointF> m_present; ///< From 0 to 1 each way.
};

} // namespace nc
