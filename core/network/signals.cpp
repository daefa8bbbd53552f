#include "core/network/signals.h"

#include "core/kernels/kernels.h"
#include "core/network/routine.h"
#include "core/network/row_count.h"

#include <utility>

namespace nc {

namespace {
/// A narrower link can be worked by hand, so decisions that hang on it are summed in the order written.
constexpr Index wideLink = 16;

/// s = start + what one link brings to some neurons that decide: by a step, or by competing.
EIGEN_ALWAYS_INLINE void addDecisive(const Layer& layer, const Link& link, const double* x, Index first,
                                     Index count, const double* start, double* s)
{
    const Index size = link.weights.cols();
    const double* w = &link.weights(first, 0);
    if (layer.net == Layer::Net::Distance) {
        if (size >= wideLink && link.isFull()) {
            kernels().squaredDistances(w, count, size, x, start, s);
            return;
        }
        for (Index i = 0; i < count; ++i)
            s[i] = (start ? start[i] : 0) + link.squaredDistance(first + i, x);
    } else if (size >= wideLink) {
        kernels().dotRows(w, count, size, x, start, s);
    } else {
        const bool isStep = layer.activation->isStep();
        for (Index i = 0; i < count; ++i, w += size) {
            double sum = start ? start[i] : 0;
            for (Index j = 0; j < size; ++j)
                sum = isStep ? sumAsOnPaper(sum, w[j] * x[j]) : sum + w[j] * x[j];
            s[i] = sum;
        }
    }
}

/// Whether the layer is a smooth function of dot products, in which the last digit decides nothing.
bool isGraded(const Layer& layer)
{
    return layer.net == Layer::Net::Dot && layer.activation->kind->chain;
}

/// Fills s for neurons first … first + count − 1 of a layer that is not graded, in one row.
EIGEN_ALWAYS_INLINE void decisiveSums(const Network& network, const Wiring& wiring, const Signals& activity,
                                      int index, Index row, Index first, Index count, double* s)
{
    const Layer& layer = network.layers[index];
    const double* start = nullptr;
    for (const int k : wiring.incoming[index]) {
        if (const Link& link = network.links[k]; !link.once || activity.firstTick)
            addDecisive(layer, link, activity.source(link, row), first, count, std::exchange(start, s), s);
    }
    if (!start)
        std::fill_n(s, count, 0.0);
    if (layer.net == Layer::Net::Distance) {
        Vector::Map(s, count) = Vector::Map(s, count).cwiseSqrt();
    } else if (layer.hasBias()) {
        const bool isStep = layer.activation->isStep();
        for (Index i = 0; i < count; ++i)
            s[i] = isStep ? sumAsOnPaper(s[i], layer.bias(first + i)) : s[i] + layer.bias(first + i);
    }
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
        const double* w = &link.weights(first, 0);
        const double* x = activity.source(link, row);
        const Index size = link.weights.cols();
        perform(routine, [=, dotRows = kernels().dotRows] { dotRows(w, count, size, x, start, s); });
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

/// y = f(s) in a layer that is not graded, in one row.
EIGEN_ALWAYS_INLINE void decide(const Layer& layer, std::span<double> s, std::span<double> y)
{
    // The best match by distance is the smallest.
    const bool reversed = layer.net == Layer::Net::Distance && layer.activation->isCompetitive();
    const auto reverse = [&] { std::ranges::transform(s, s.begin(), std::negate()); };
    if (reversed)
        reverse();
    layer.activation->kind->value(s, y, layer.activation->settings);
    if (reversed)
        reverse();
}

/// A decision must not hang on how many samples were summed together, so these layers go row by row.
template <class Count>
void forwardDecisive(const Network& network, const Wiring& wiring, Signals& activity, int index,
                     Index firstRow, Count count)
{
    const Layer& layer = network.layers[index];
    const auto size = static_cast<std::size_t>(layer.size);
    for (Index row = firstRow; row < firstRow + count; ++row) {
        double* s = &activity.s[index](row, 0);
        double* y = &activity.y[index](row, 0);
        decisiveSums(network, wiring, activity, index, row, 0, layer.size, s);
        if (layer.activation->isStep()) // It may keep its previous output.
            std::copy_n(&activity.y[index](firstRow - 1, 0), size, y);
        decide(layer, {s, size}, {y, size});
    }
}

template <class Count>
EIGEN_ALWAYS_INLINE void forwardRows(const Network& network, const Wiring& wiring, Signals& activity,
                                     int index, Index firstRow, Count count, Routine* routine = nullptr)
{
    const Layer& layer = network.layers[index];
    if (!isGraded(layer)) {
        perform(routine, [&, index, firstRow, count] {
            forwardDecisive(network, wiring, activity, index, firstRow, count);
        });
        return;
    }
    double* s = &activity.s[index](firstRow, 0);
    double* y = &activity.y[index](firstRow, 0);
    if (count >= rowsForProduct && !wiring.incoming[index].empty()) {
        perform(routine, [&, index, firstRow, count] {
            gradedSumsByProduct(network, wiring, activity, index, firstRow, count);
        });
    } else {
        for (Index i = 0; i < count; ++i)
            gradedSums(network, wiring, activity, index, firstRow + i, 0, layer.size, s + i * layer.size,
                       routine);
    }

    const Activation& f = *layer.activation;
    const Index rowsAtOnce = f.isOfLayer() ? 1 : Index{count};
    const auto size = static_cast<std::size_t>(rowsAtOnce * layer.size);
    for (Index i = 0; i < count; i += rowsAtOnce, s += size, y += size)
        perform(routine, [=, &f, value = f.kind->value] { value({s, size}, {y, size}, f.settings); });
}
} // namespace

Signals::Signals(const Network& network, Index samples)
{
    for (const Layer& layer : network.layers) {
        s.emplace_back(Matrix::Zero(samples + 1, layer.isInput() ? 0 : layer.size));
        y.emplace_back(Matrix::Zero(samples + 1, layer.size));
    }
}

void Signals::setInput(const Wiring& wiring, Index row, const double* x)
{
    for (const int layer : wiring.inputs) {
        std::copy_n(x, y[layer].cols(), &y[layer](row, 0));
        x += y[layer].cols();
    }
}

Matrix Signals::outputs(const Wiring& wiring, Index firstRow, Index count) const
{
    const int last = wiring.outputs.back();
    Matrix result(count, wiring.targetColumn[last] + y[last].cols());
    for (const int layer : wiring.outputs)
        result.middleCols(wiring.targetColumn[layer], y[layer].cols()) = y[layer].middleRows(firstRow, count);
    return result;
}

void Signals::remember(Index row)
{
    for (Matrix& outputs : y)
        outputs.row(0) = outputs.row(row);
    firstTick = false;
}

double netInput(const Network& network, const Wiring& wiring, const Signals& activity, NeuronId neuron,
                Index row)
{
    double s = 0;
    if (isGraded(network.layers[neuron.layer]))
        gradedSums(network, wiring, activity, neuron.layer, row, neuron.index, 1, &s);
    else
        decisiveSums(network, wiring, activity, neuron.layer, row, neuron.index, 1, &s);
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

} // namespace nc
