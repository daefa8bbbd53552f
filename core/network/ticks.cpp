#include "core/network/ticks.h"

#include "core/base/random.h"

#include <numeric>
#include <utility>

namespace nc {

namespace {
bool takesTurns(const Layer& layer)
{
    return layer.update != Layer::Update::Simultaneous && !layer.isInput() && !layer.activation->isOfLayer();
}
} // namespace

Signals startingSignals(const Network& network, const Wiring& wiring, const Vector& state)
{
    Signals signal(network, 1);
    if (state.size() > 0) {
        for (const int layer : wiring.outputs)
            signal.y[layer].row(0) = state.segment(wiring.targetColumn[layer], network.layers[layer].size);
    }
    return signal;
}

Index ticksInSweep(const Network& network)
{
    Index ticks = 1;
    for (const Layer& layer : network.layers) {
        // Random turns are sure to cover a layer only in stretches that begin with one of its sweeps.
        if (takesTurns(layer))
            ticks = std::min<Index>(std::lcm(ticks, layer.size), 1'000'000);
    }
    return ticks;
}

std::optional<Index> neuronInTurn(const Layer& layer, Step tick, std::uint64_t seed)
{
    if (!takesTurns(layer))
        return std::nullopt;
    if (layer.update == Layer::Update::Sequential)
        return tick % layer.size;
    // A sweep's order serves all of its ticks, and costs far more than one of them.
    thread_local std::vector<int> order;
    thread_local std::pair<std::uint64_t, Step> drawnFor;
    const std::pair wanted(seed, tick / layer.size);
    if (std::exchange(drawnFor, wanted) != wanted || std::ssize(order) != layer.size) {
        order = Random(wanted.first, wanted.second).permutation(layer.size);
    }
    return order[tick % layer.size];
}

void computeTick(const Network& network, const Wiring& wiring, Signals& signal, Step tick, std::uint64_t seed)
{
    Tape tape;
    for (const int layer : wiring.order) {
        if (const std::optional<Index> neuron = neuronInTurn(network.layers[layer], tick, seed)) {
            signal.y[layer].row(1) = signal.y[layer].row(0);
            forwardNeuron(tape, network, wiring, signal, {layer, *neuron});
        } else {
            forwardLayer(tape, network, wiring, signal, layer);
        }
    }
    tape.run();
}

bool tickChangesAnything(const Network& network, const Signals& signal)
{
    if (signal.firstTick && std::ranges::any_of(network.links, &Link::once))
        return true;
    return std::ranges::any_of(
        signal.y, [](const Matrix& y) { return !((y.row(1) - y.row(0)).array().abs() <= 1e-12).all(); });
}

bool settle(const Network& network, const Wiring& wiring, Signals& signal, int sweeps, std::uint64_t seed)
{
    const Index length = ticksInSweep(network);
    for (Step sweep = 0; sweep < sweeps; ++sweep) {
        bool changed = false;
        for (Step tick = sweep * length; tick < (sweep + 1) * length; ++tick) {
            computeTick(network, wiring, signal, tick, seed);
            changed = changed || tickChangesAnything(network, signal);
            signal.carryOver(1);
        }
        if (!changed)
            return true;
    }
    return false;
}

} // namespace nc
