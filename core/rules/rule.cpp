#include "core/rules/definition.h"

#include "core/network/counts.h"

namespace nc {

const std::vector<Rule>& rules()
{
    static const std::vector<Rule> catalogue{
        learning::perceptron(), learning::gradient(), learning::hebb(), learning::oja(),
        learning::instar(),     learning::outstar(),  learning::wta(),  learning::kohonen(),
        learning::hopfield(),   learning::run(),
    };
    return catalogue;
}

Rule::Loss outputLoss(const State& state, const Wiring& wiring)
{
    if (!targetsFit(state.setup))
        return [](const Signals&, Index, Index) { return Rule::notCounted; };
    return [&d = state.data().d(), &wiring](const Signals& activity, Index row, Index sample) {
        double sum = 0;
        for (const int layer : wiring.outputs) {
            const Matrix& y = activity.y[layer];
            withCount(y.cols(), [&](auto size) {
                sum += (vectorAt(&y(row, 0), size) - vectorAt(&d(sample, wiring.targetColumn[layer]), size))
                           .squaredNorm();
            });
        }
        return sum / 2;
    };
}

} // namespace nc
