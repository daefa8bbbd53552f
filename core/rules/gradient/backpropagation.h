#pragma once

#include "core/network/signals.h"

namespace nc {

/// The gradient of E by the chain rule, through cross links, inner outputs and, with delays, through time.
class Backpropagation {
public:
    enum class Loss { Squared, CrossEntropy };

    /// `activity` must have `rows` samples. Everything given must outlive this.
    Backpropagation(const Network& network, const Wiring& wiring, Signals& activity,
                    const std::vector<int>& trained, Loss loss);

    /// By layer: whether it is trained or lies between a trained layer and the output.
    static std::vector<bool> layersWithDelta(const Network& network, const std::vector<int>& trained);

    /// Sends samples forward, one a row, and works out every δ = ∂E/∂s.
    void propagate(const Matrix& x, const Matrix& d, std::span<const int> samples);

    /// Adds factor·∂E/∂w, summed over those samples, to `target`, which may be the weights themselves.
    void addLinkGradient(int link, double factor, Matrix& target) const;
    void addBiasGradient(int layer, double factor, Vector& target) const;
    /// Zeroes the places of a link's absent wires.
    static void zeroAbsent(const Link& link, Matrix& values);

    const Matrix& delta(int layer) const { return m_delta[layer]; }
    bool hasDelta(int layer) const { return m_hasDelta[layer]; }

private:
    template <class Count>
    void backward(Index firstRow, Count count, const Matrix& d, const int* samples);
    template <class Count>
    void gatherFrom(const Link& link, Index firstRow, Count count, const double* start, double* gathered);
    void gatherFromDistances(const Link& link, Index firstRow, Index count);
    void addDistanceGradient(const Link& link, double factor, Matrix& target) const;

    const Network& m_network;
    const Wiring& m_wiring;
    Signals& m_signals;
    Loss m_loss;
    bool m_hasDelays;
    std::vector<bool> m_hasDelta;
    std::vector<int> m_backwards; ///< The layers with a δ, the last first.
    std::vector<Matrix> m_delta;
    Index m_count = 0;
};

} // namespace nc
