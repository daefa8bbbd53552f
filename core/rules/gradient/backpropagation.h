#pragma once

#include "core/data/samples.h"
#include "core/network/routine.h"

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

    /// Names the rows of the data that are to go through next. They must last until they have.
    void select(std::span<const int> samples)
    {
        m_samples = samples.data();
        m_count = std::ssize(samples);
    }
    /// Sends them forward, one a row, and works out every δ = ∂E/∂s. A routine, if given, does it instead
    /// whenever it is run, for those that are selected then, which must be as many.
    void propagate(const Samples& data, Routine* routine = nullptr);

    /// Adds factor·∂E/∂w, summed over those samples, to `target`, which may be the weights themselves.
    /// A routine, if given, does it instead whenever it is run, with the value that `factor` has then.
    void addLinkGradient(int link, const double& factor, Matrix& target, Routine* routine = nullptr) const;
    void addBiasGradient(int layer, const double& factor, Vector& target, Routine* routine = nullptr) const;
    /// Zeroes the places of a link's absent wires.
    static void zeroAbsent(const Link& link, Matrix& values);

    const Matrix& delta(int layer) const { return m_delta[layer]; }
    bool hasDelta(int layer) const { return m_hasDelta[layer]; }

private:
    bool backwardInOneKernel(int layer, Index row, Routine* routine);
    template <class Count>
    void backward(Index firstRow, Count count, Routine* routine);
    template <class Count>
    void addError(int layer, Index firstRow, Count count, bool begun, Routine* routine);
    template <class Count>
    void gatherFrom(const Link& link, Index firstRow, Count count, const double* start, double* gathered,
                    Routine* routine);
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
    const Matrix* m_targets = nullptr;
    const int* m_samples = nullptr;
};

} // namespace nc
