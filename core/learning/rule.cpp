#include "core/learning/rule.h"

#include "core/kernels/counts.h"

namespace nc {

/// E = ½Σ(y − d)²
Rule::Loss outputLoss(const State& state, const Wiring& wiring)
{
    if (!targetsFit(state.setup))
        return [](const Signals&, Index, Index) { return Rule::notCounted; };
    return [&d = state.data().d(), &wiring](const Signals& signal, Index row, Index sample) {
        double sum = 0;
        for (const int layer : wiring.outputs) {
            const Matrix& y = signal.y[layer];
            withCount(y.cols(), [&](auto size) {
                sum += (vectorAt(&y(row, 0), size) - vectorAt(&d(sample, wiring.targetColumn[layer]), size))
                           .squaredNorm();
            });
        }
        return sum / 2;
    };
}

} // namespace nc
