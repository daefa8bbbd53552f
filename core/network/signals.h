#pragma once

#include "core/network/wiring.h"

namespace nc {

/// The sums s and outputs y of every layer, a row a sample or a tick. Row 0 holds the tick before the
/// first, so a delayed link simply reads one row up, and samples start at row 1.
/// Variables of this type are called `activity`, because Qt defines `signals` as a macro.
struct Signals {
    Signals() = default;
    Signals(const Network& network, Index samples);

    /// Spreads one sample's values over the input layers.
    void setInput(const Wiring& wiring, Index row, const double* x);
    /// The same for `count` rows of x from `first` on, which become row 1 and those after it. Several rows,
    /// which suit only a network with no delays, are not copied if there is one input layer: source() then
    /// points into x, and that layer's y is not filled.
    void lendInputs(const Wiring& wiring, const Matrix& x, Index first, Index count);
    /// The output layers side by side.
    Matrix outputs(const Wiring& wiring, Index firstRow, Index count) const;
    /// What a link's wires carry into a row.
    const double* source(const Link& link, Index row) const
    {
        if (link.from == lentLayer)
            return lent + (row - 1) * y[link.from].cols();
        return &y[link.from](link.delayed ? row - 1 : row, 0);
    }
    /// Makes a row the past of the next tick.
    void remember(Index row);

    std::vector<Matrix> s;
    std::vector<Matrix> y;
    /// Links marked `once` act only while this holds.
    bool firstTick = true;
    int lentLayer = -1; ///< See lendInputs().
    const double* lent = nullptr;
};

/// One neuron's s: w·x + b, or ‖x − w‖.
double netInput(const Network& network, const Wiring& wiring, const Signals& activity, NeuronId neuron,
                Index row);

/// Computes one layer from its sources.
void forwardLayer(const Network& network, const Wiring& wiring, Signals& activity, int layer, Index firstRow,
                  Index count);

/// Computes every layer. Several rows at once suit only a network with no delays.
void forward(const Network& network, const Wiring& wiring, Signals& activity, Index firstRow = 1,
             Index count = 1);

/// All the signals of a network with no delays, for a row of inputs a sample.
Signals respond(const Network& network, const Wiring& wiring, const Matrix& inputs);

/// Its outputs alone. They are worked out a stretch of rows at a time, which stays in the cache.
Matrix outputsFor(const Network& network, const Wiring& wiring, const Matrix& inputs);

/// a + b, but exactly 0 when they cancel to within rounding, as 0.3 − 0.1 − 0.2 does on paper. A step
/// function would turn that speck into a different answer from the one worked by hand.
inline double sumAsOnPaper(double a, double b)
{
    const double sum = a + b;
    return std::abs(sum) < 1e-13 * std::abs(b) ? 0 : sum;
}

} // namespace nc
