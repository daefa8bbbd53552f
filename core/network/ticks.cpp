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
    Signals activity(network, 1);
    if (state.size() > 0) {
        for (const int layer : wiring.outputs)
            activity.y[layer].row(0) = state.segment(wiring.targetColumn[layer], network.layers[layer].size);
    }
    return activity;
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
        order.resize(layer.size);
        std::iota(order.begin(), order.end(), 0);
        Random(wanted.first, wanted.second).shuffle(order);
    }
    return order[tick % layer.size];
}

void computeTick(const Network& network, const Wiring& wiring, Signals& activity, Step tick,
                 std::uint64_t seed)
{
    for (const int index : wiring.order) {
        const Layer& layer = network.layers[index];
        const std::optional<Index> neuron = neuronInTurn(layer, tick, seed);
        if (!neuron) {
            forwardLayer(network, wiring, activity, index, 1, 1);
            continue;
        }
        activity.y[index].row(1) = activity.y[index].row(0);
        double& s = activity.s[index](1, *neuron);
        s = netInput(network, wiring, activity, {index, *neuron}, 1);
        layer.activation->kind->value({&s, 1}, {&activity.y[index](1, *neuron), 1},
                                      layer.activation->settings);
    }
}

bool tickChangesAnything(const Network& network, const Signals& activity)
{
    if (activity.firstTick && std::ranges::any_of(network.links, &Link::once))
        return true;
    return std::ranges::any_of(
        activity.y, [](const Matrix& y) { return !((y.row(1) - y.row(0)).array().abs() <= 1e-12).all(); });
}

bool settle(const Network& network, const Wiring& wiring, Signals& activity, int sweeps, std::uint64_t seed)
{
    const Index length = ticksInSweep(network);
    for (Step sweep = 0; sweep < sweeps; ++sweep) {
        bool changed = false;
        for (Step tick = sweep * length; tick < (sweep + 1) * length; ++tick) {
            computeTick(network, wiring, activity, tick, seed);
            changed = changed || tickChangesAnything(network, activity);
            activity.remember(1);
        }
        if (!changed)
            return true;
    }
    return false;
}

} // namespace nc
