#pragma once

#include "core/kernels/kernels.h"
#include "core/rules/gradient/backpropagation.h"
#include "core/rules/learner.h"

namespace nc::learning {

/// Gradient descent in batches. A batch is worked out whole when its last sample comes, so a half-filled
/// one needs no state but the position in the epoch.
class GradientDescent : public Learner {
public:
    explicit GradientDescent(State& state);

    void present(const Pass& pass, Trace* trace) override;
    Verdict endEpoch() override;

private:
    /// A link's weights or a layer's biases, with what the optimiser keeps for them.
    struct Block {
        int layer = 0;
        int link = -1;
        Matrix gradient;
        Vector biasGradient;
        Matrix* velocity = nullptr; ///< The last change, or Adam's mean gradient.
        Matrix* square = nullptr;   ///< Adam's mean squared gradient.
        Matrix* meanFill = nullptr;
        Matrix* squareFill = nullptr;
    };

    void addBlock(int layer, int link, Index rows, Index columns);
    void propagate(Routine* routine);
    void learnInPieces(std::span<const int> samples);
    void learnAtOnce(Index count, Routine* routine);
    void addGradients(bool toWeights, Routine* routine);
    void optimise(Routine* routine);
    void descend(Block& block, Routine* routine);
    void describe(Trace& trace, const Pass& pass);

    const Index m_batch;
    const double m_momentum = settings["momentum"];
    const double m_l1 = settings["l1"];
    const double m_l2 = settings["l2"];
    const bool m_isAdam = settings.is("optimiser", "adam");
    const bool m_isPlain = !m_isAdam && m_momentum == 0 && m_l1 == 0 && m_l2 == 0;
    const bool m_reviewsEpochs = settings["goal"] > 0 || settings["grow"] > 0 || settings["prune"] > 0;
    Backpropagation m_backpropagation;
    std::vector<Block> m_blocks;
    Routine m_fullBatch; ///< learnAtOnce, for a batch that is small enough to gain by it.
    // Of the present batch:
    Descent m_descent{.meanMemory = m_isAdam ? 0.9 : m_momentum, .squareMemory = 0.999};
    double m_factor = 1; ///< What its gradients are multiplied by.
    bool m_startsEpoch = false;
    std::vector<Matrix*> m_carried; ///< By layer: the last tick of the batch before, with delays.
    Matrix* m_updates = nullptr;    ///< How many Adam has made.
};

} // namespace nc::learning
