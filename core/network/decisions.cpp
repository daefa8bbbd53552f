#include "core/network/decisions.h"

#include "core/kernels/kernels.h"
#include "core/network/counts.h"

#include <utility>

namespace nc {

namespace {
/// A narrower link can be worked by hand, so it is summed in the order written.
constexpr Index wideLink = 16;

/// What the kernels do with `sums`, but a term at a time, sum = add(sum, w, x), and for several samples.
template <class Add>
void addInOrder(const Sums& sums, Index samples, Routine* routine, Add add)
{
    withCount(sums.columns, [&](auto columns) {
        withOne(sums.rows, [&](auto neurons) {
            withOne(samples, [&](auto rows) {
                perform(routine, [=, w = sums.w, x = sums.x, start = sums.start, s = sums.result] {
                    for (Index row = 0; row < rows; ++row) {
                        for (Index i = 0; i < neurons; ++i) {
                            double sum = start ? start[row * neurons + i] : 0;
                            for (Index j = 0; j < columns; ++j)
                                sum = add(sum, w[i * columns + j], x[row * columns + j]);
                            s[row * neurons + i] = sum;
                        }
                    }
                });
            });
        });
    });
}

/// Adds what one link brings to some neurons from `first` on, for samples that follow each other.
/// Distances are still squared.
void addLink(const Layer& layer, const Link& link, Index first, const Sums& sums, Index samples,
             Routine* routine)
{
    const auto forEachSample = [&](auto add) {
        for (Index row = 0; row < samples; ++row) {
            Sums one = sums;
            one.x += row * sums.columns;
            one.result += row * sums.rows;
            one.start = sums.start ? one.result : nullptr;
            perform(routine, [=] { add(one); });
        }
    };
    const bool isDistance = layer.net == Layer::Net::Distance;
    if (isDistance && !link.isFull()) {
        forEachSample([first, &link](const Sums& one) {
            for (Index i = 0; i < one.rows; ++i)
                one.result[i] = (one.start ? one.start[i] : 0) + link.squaredDistance(first + i, one.x);
        });
    } else if (sums.columns >= wideLink) {
        forEachSample(isDistance ? kernels().squaredDistances : kernels().dotRows);
    } else if (isDistance) {
        addInOrder(sums, samples, routine,
                   [](double sum, double w, double x) { return sum + (x - w) * (x - w); });
    } else if (layer.activation->isStep()) {
        addInOrder(sums, samples, routine,
                   [](double sum, double w, double x) { return sumAsOnPaper(sum, w * x); });
    } else {
        addInOrder(sums, samples, routine, [](double sum, double w, double x) { return sum + w * x; });
    }
}

/// All that the links bring to `neurons` neurons from `first` on, for `samples` samples from `row` on.
void addLinks(const Network& network, const Wiring& wiring, const Signals& activity, NeuronId first,
              Index neurons, Index row, Index samples, double* s, Routine* routine)
{
    const double* start = nullptr;
    for (const int k : wiring.incoming[first.layer]) {
        if (const Link& link = network.links[k]; !link.once || activity.firstTick) {
            addLink(network.layers[first.layer], link, first.index,
                    {&link.weights(first.index, 0), neurons, link.weights.cols(), activity.source(link, row),
                     std::exchange(start, s), s},
                    samples, routine);
        }
    }
    if (!start)
        perform(routine, [=] { std::fill_n(s, samples * neurons, 0.0); });
}

/// Calls use(finish), where finish(i, sum) turns what the links bring to neuron i into its s.
template <class Use>
void withFinish(const Layer& layer, Use use)
{
    const double* b = layer.bias.data();
    if (layer.net == Layer::Net::Distance)
        use([](Index, double sum) { return std::sqrt(sum); });
    else if (!layer.hasBias())
        use([](Index, double sum) { return sum; });
    else if (layer.activation->isStep())
        use([b](Index i, double sum) { return sumAsOnPaper(sum, b[i]); });
    else
        use([b](Index i, double sum) { return sum + b[i]; });
}
} // namespace

double decisiveSum(const Network& network, const Wiring& wiring, const Signals& activity, NeuronId neuron,
                   Index row)
{
    double s = 0;
    addLinks(network, wiring, activity, neuron, 1, row, 1, &s, nullptr);
    withFinish(network.layers[neuron.layer], [&](auto finish) { s = finish(neuron.index, s); });
    return s;
}

void forwardDecisive(const Network& network, const Wiring& wiring, Signals& activity, int index,
                     Index firstRow, Index count, Routine* routine)
{
    const Layer& layer = network.layers[index];
    const Activation& f = *layer.activation;
    const double* previous = &activity.y[index](firstRow - 1, 0);
    // The best match by distance is the smallest.
    const bool reversed = layer.net == Layer::Net::Distance && f.isCompetitive();
    addLinks(network, wiring, activity, {index, 0}, layer.size, firstRow, count,
             &activity.s[index](firstRow, 0), routine);
    withFinish(layer, [&](auto finish) {
        withOne(layer.size, [&](auto size) {
            for (Index row = firstRow; row < firstRow + count; ++row) {
                double* s = &activity.s[index](row, 0);
                double* y = &activity.y[index](row, 0);
                perform(routine, [=, &f, value = f.kind->value] {
                    for (Index i = 0; i < size; ++i) {
                        const double sum = finish(i, s[i]);
                        s[i] = reversed ? -sum : sum;
                        y[i] = previous[i]; // A step may keep it.
                    }
                    value({s, s + size}, {y, y + size}, f.settings);
                    if (reversed)
                        std::transform(s, s + size, s, std::negate());
                });
            }
        });
    });
}

} // namespace nc
