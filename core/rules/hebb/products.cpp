#include "core/rules/hebb/products.h"

#include "core/learning/definition.h"

namespace nc {

HebbProducts::HebbProducts(const State& state, const Trace& trace, NeuronId neuron,
                           const std::vector<WeightId>& wires)
    : t(learning::hasTeacher(state.setup, state.stage()) ? state.data().d()(trace.sample, neuron.index)
                                                         : trace.y(neuron)),
      x(std::ssize(wires))
{
    for (Index j = 0; j < x.size(); ++j) {
        const WeightId wire = wires[j];
        x(j) =
            wire.isBias() ? 1 : trace.signal.source(state.network().links[wire.link], trace.row)[wire.source];
    }
    products = t * x;
}

} // namespace nc
