#include "core/rules/definition.h"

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
            const auto y = activity.y[layer].row(row);
            sum += (y - d.row(sample).segment(wiring.targetColumn[layer], y.size())).squaredNorm();
        }
        return sum / 2;
    };
}

} // namespace nc
