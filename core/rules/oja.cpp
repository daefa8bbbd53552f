// Oja's rule: Δw = η·y·(x − y·w). The weights turn to the principal axis of centred data.
#include "core/rules/catalogue.h"

namespace nc::learning {

namespace {
class Oja : public LocalLearner {
public:
    using LocalLearner::LocalLearner;

private:
    void learn(int layer, double rate, Trace* trace) override
    {
        const Operands before = trace ? operands(*trace->focus) : Operands();
        for (NeuronId n{layer, 0}; n.index < network.layers[layer].size; ++n.index)
            forEachWeight(n, [&, y = y(n)](double& w, double x) { w += rate * y * (x - y * w); });
        if (!trace)
            return;
        using namespace explain;
        weightChange(*trace, network, R"(η y (\b{x} − y\b{w}))",
                     formula("%1·%2·(%3 − %2·%4)")
                         .arg(rate)
                         .arg(factor(y(*trace->focus)))
                         .arg(inputTuple(before.x))
                         .arg(tuple(before.w)),
                     before.w, operands(*trace->focus).w);
    }
};

/// ‖x − y·w‖²: what is lost when the first neuron's output stands for the sample.
Rule::Loss reconstructionLoss(const State& state, const Wiring&)
{
    const NeuronId neuron{state.stage().layersIn(state.network()).back(), 0};
    return [&network = state.network(), neuron,
            wires = state.network().wiresInto(neuron)](const Signals& signal, Index row, Index) {
        double sum = 0;
        for (const WeightId wire : wires) {
            const double x = signal.source(network.links[wire.link], row)[wire.source];
            sum += std::pow(x - signal.y[neuron.layer](row, 0) * network.weight(wire), 2);
        }
        return sum;
    };
}
} // namespace

Rule oja()
{
    return {.id = "oja",
            .title = Message::tr("Oja"),
            .formula = R"(Δ\b{w} = η y (\b{x} − y\b{w}))",
            .parameters = parametersWith({}),
            .geometry = Rule::Geometry::Direction,
            .check = [](const Setup& setup, const Stage& stage) -> std::optional<Problem> {
                return Requirements(setup, stage).inputs().noDelays().dotProducts();
            },
            .learner = make<Oja>,
            .start = [](const Setup&, const Stage&, const Layer&) { return Start::Unit; },
            .lossTitle = Message::tr("Reconstruction error"),
            .loss = reconstructionLoss};
}

} // namespace nc::learning
