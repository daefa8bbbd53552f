// Signals through a network. Layers that decide are in decisions.cpp.
#include "core/activations/sigmoids.h"
#include "core/network/counts.h"
#include "core/network/decisions.h"

namespace nc {

namespace {
/// Whether the layer is a smooth function of dot products, in which the last digit decides nothing.
bool isGraded(const Layer& layer)
{
    return layer.net == Layer::Net::Dot && layer.activation->kind->chain;
}

/// s = start + W·x over one link, for neurons first … first + count − 1 in one row.
EIGEN_ALWAYS_INLINE Sums sumsOver(const Link& link, const Signals& activity, Index row, Index first,
                                  Index count, const double* start, double* s)
{
    return {&link.weights(first, 0), count, link.weights.cols(), activity.source(link, row), start, s};
}

/// s = b + Σ W·x, for neurons first … first + count − 1 of a graded layer, in one row.
EIGEN_ALWAYS_INLINE void gradedSums(const Network& network, const Wiring& wiring, const Signals& activity,
                                    int index, Index row, Index first, Index count, double* s,
                                    Routine* routine = nullptr)
{
    const Layer& layer = network.layers[index];
    const double* start = layer.hasBias() ? &layer.bias(first) : nullptr;
    for (const int k : wiring.incoming[index]) {
        const Link& link = network.links[k];
        if (link.once && !activity.firstTick)
            continue;
        const Sums sums = sumsOver(link, activity, row, first, count, start, s);
        perform(routine, [=, dotRows = kernels().dotRows] { dotRows(sums); });
        start = s;
    }
    if (!start)
        perform(routine, [=] { std::fill_n(s, count, 0.0); });
    else if (start != s)
        perform(routine, [=] { std::copy_n(start, count, s); });
}

/// S = b + Σ X·Wᵀ: the same for many rows at once.
void gradedSumsByProduct(const Network& network, const Wiring& wiring, Signals& activity, int index,
                         Index firstRow, Index count)
{
    const Layer& layer = network.layers[index];
    double* s = &activity.s[index](firstRow, 0);
    Strided start{layer.hasBias() ? layer.bias.data() : nullptr, 0};
    for (const int k : wiring.incoming[index]) {
        const Link& link = network.links[k];
        const Index size = link.weights.cols();
        kernels().multiply({.rows = count,
                            .columns = layer.size,
                            .depth = size,
                            .a = {activity.source(link, firstRow), size, 1},
                            .b = {link.weights.data(), 1, size},
                            .start = start,
                            .result = s});
        start = {s, layer.size};
    }
}

template <class Count>
EIGEN_ALWAYS_INLINE void forwardRows(const Network& network, const Wiring& wiring, Signals& activity,
                                     int index, Index firstRow, Count count, Routine* routine = nullptr)
{
    const Layer& layer = network.layers[index];
    if (!isGraded(layer)) {
        forwardDecisive(network, wiring, activity, index, firstRow, count, routine);
        return;
    }
    double* s = &activity.s[index](firstRow, 0);
    double* y = &activity.y[index](firstRow, 0);
    const Activation& f = *layer.activation;
    const std::vector<int>& incoming = wiring.incoming[index];
    if (count == 1 && f.kind->sigmoid && incoming.size() == 1 && !network.links[incoming[0]].once) {
        const Sums sums = sumsOver(network.links[incoming[0]], activity, firstRow, 0, layer.size,
                                   layer.hasBias() ? layer.bias.data() : nullptr, s);
        const Sigmoid sigmoid = f.kind->sigmoid(f.settings);
        perform(routine, [=, a = sigmoid.a, both = sigmoid.f.dotRowsThenValue] { both(sums, a, y); });
        return;
    }
    if (count >= rowsForProduct && !incoming.empty()) {
        perform(routine, [&, index, firstRow, count] {
            gradedSumsByProduct(network, wiring, activity, index, firstRow, count);
        });
    } else {
        for (Index i = 0; i < count; ++i)
            gradedSums(network, wiring, activity, index, firstRow + i, 0, layer.size, s + i * layer.size,
                       routine);
    }

    const Index rowsAtOnce = f.isOfLayer() ? 1 : Index{count};
    const auto size = static_cast<std::size_t>(rowsAtOnce * layer.size);
    for (Index i = 0; i < count; i += rowsAtOnce, s += size, y += size)
        perform(routine, [=, &f, value = f.kind->value] { value({s, size}, {y, size}, f.settings); });
}
} // namespace

double netInput(const Network& network, const Wiring& wiring, const Signals& activity, NeuronId neuron,
                Index row)
{
    if (!isGraded(network.layers[neuron.layer]))
        return decisiveSum(network, wiring, activity, neuron, row);
    double s = 0;
    gradedSums(network, wiring, activity, neuron.layer, row, neuron.index, 1, &s);
    return s;
}

void forwardLayer(const Network& network, const Wiring& wiring, Signals& activity, int index, Index firstRow,
                  Index count)
{
    forwardRows(network, wiring, activity, index, firstRow, count);
}

void forward(const Network& network, const Wiring& wiring, Signals& activity, Index firstRow, Index count)
{
    for (const int layer : wiring.order) {
        if (count == 1)
            forwardRows(network, wiring, activity, layer, firstRow, OneRow());
        else
            forwardLayer(network, wiring, activity, layer, firstRow, count);
    }
}

void forward(const Network& network, const Wiring& wiring, Signals& activity, Index firstRow, Index count,
             Routine* routine)
{
    if (!routine) {
        forward(network, wiring, activity, firstRow, count);
        return;
    }
    for (const int layer : wiring.order)
        forwardRows(network, wiring, activity, layer, firstRow, count, routine);
}

Signals respond(const Network& network, const Wiring& wiring, const Matrix& inputs)
{
    Signals activity(network, inputs.rows());
    for (Index row = 0; row < inputs.rows(); ++row)
        activity.setInput(wiring, row + 1, inputs.row(row).data());
    forward(network, wiring, activity, 1, inputs.rows());
    return activity;
}

Matrix outputsFor(const Network& network, const Wiring& wiring, const Matrix& inputs)
{
    Matrix outputs(inputs.rows(), network.outputSize());
    Signals activity(network, std::min(rowsInCache, inputs.rows()));
    for (Index first = 0; first < inputs.rows(); first += rowsInCache) {
        const Index count = std::min(rowsInCache, inputs.rows() - first);
        activity.lendInputs(wiring, inputs, first, count);
        forward(network, wiring, activity, 1, count);
        outputs.middleRows(first, count) = activity.outputs(wiring, 1, count);
    }
    return outputs;
}

} // namespace nc
