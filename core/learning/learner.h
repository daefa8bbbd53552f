#pragma once

#include "core/kernels/counts.h"
#include "core/learning/state.h"
#include "core/learning/trace.h"

namespace nc {

/// A stretch of one epoch: the samples order[first] … order[last − 1].
struct Pass {
    std::span<const int> order;
    Index first = 0;
    Index last = 0;
    double rate = 0;
};

/// A rule at work on a state. It holds only scratch space: all that matters is in the state, so one can be
/// made afresh at any step.
class Learner {
public:
    struct Verdict {
        Stop stop = Stop::None;
        bool reshaped = false; ///< The network has changed shape, and needs a new learner.
    };

    explicit Learner(State& state, Index rows = 1);
    virtual ~Learner() = default;

    virtual Index epochLength() const { return std::ssize(data.trainingRows()); }
    /// With a trace, the pass is a single step.
    virtual void present(const Pass& pass, Trace* trace) = 0;
    virtual Verdict endEpoch() { return {}; }

protected:
    State& state;
    Network& network;
    const Samples& data;
    const Settings& settings;
    const Wiring wiring;
    const std::vector<int> trained;
    Signals signal;
};

/// For rules that change each neuron from its own inputs and output, one sample at a time.
class LocalLearner : public Learner {
public:
    explicit LocalLearner(State& state);
    void present(const Pass& pass, Trace* trace) override;

protected:
    /// Changes one layer. `trace` is set only for the layer that holds its focus.
    virtual void learn(int layer, double rate, Trace* trace) = 0;
    /// The neuron whose arithmetic is shown, unless the user picks another.
    virtual Index neuronToExplain(int /*layer*/) const { return 0; }

    /// The present sample's target for a neuron of an output layer.
    double d(NeuronId neuron) const
    {
        return m_targets(*m_sample, wiring.targetColumn[neuron.layer] + neuron.index);
    }
    double y(NeuronId neuron) const { return signal.y[neuron.layer](1, neuron.index); }

    /// Calls change(w, x) for each weight of a neuron that is present and not frozen.
    template <class Change>
    EIGEN_ALWAYS_INLINE void forEachWeight(NeuronId neuron, Change change)
    {
        for (const FreeLink& link : m_freeLinks[neuron.layer]) {
            double* __restrict w = link.weights + neuron.index * link.size;
            const double* __restrict x = link.x;
            if (link.isFree.size() > 0) {
                for (Index j = 0; j < link.size; ++j) {
                    if (link.isFree(neuron.index, j))
                        change(w[j], x[j]);
                }
                continue;
            }
            withCount(link.size, [&](auto size) {
                for (Index j = 0; j < size; ++j)
                    change(w[j], x[j]);
            });
        }
    }

    /// The same, and the bias too, as the weight of a constant +1.
    template <class Change>
    void forEachWeightAndBias(NeuronId neuron, Change change)
    {
        forEachWeight(neuron, change);
        if (Layer& layer = network.layers[neuron.layer];
            layer.learnsBias() && !layer.frozenBiases.contains(neuron.index))
            change(layer.bias(neuron.index), 1.0);
    }

    /// A neuron's free weights and their inputs, for an explanation.
    struct Operands {
        Vector w;
        Vector x;
    };
    Operands operands(NeuronId neuron);

    /// Stop::Converged once an epoch leaves the weights where the one before did.
    Verdict settledVerdict();

private:
    /// Where the parts of a link that is not frozen lie.
    struct FreeLink {
        double* weights = nullptr;
        Mask isFree; ///< Empty when every wire is there and learns.
        const double* x = nullptr;
        Index size = 0; ///< Of x.
    };

    void tracePresentation(Trace& trace);

    const Matrix& m_targets = data.d();
    const int* m_sample = nullptr;
    Tape m_forward{Tape::Use::Repeatedly};
    std::vector<std::vector<FreeLink>> m_freeLinks; ///< By the layer that they feed.
};

} // namespace nc
