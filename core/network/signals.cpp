#include "core/network/signals.h"

namespace nc {

namespace {
using ConstRow = Eigen::Map<const Vector>;

/// Below these sizes plain loops beat setting up Eigen's kernels.
constexpr Index wideLink = 16;
constexpr Index manyRows = 4;

double dotProduct(const double* w, const double* x, Index size)
{
    if (size >= wideLink)
        return ConstRow(w, size).dot(ConstRow(x, size));
    double sum = 0;
    for (Index j = 0; j < size; ++j)
        sum += w[j] * x[j];
    return sum;
}

/// Fills s for neurons first … first + count − 1 of a layer, in one row.
void netInputs(const Network& network, const Wiring& wiring, const Signals& activity, int index, Index row,
               Index first, Index count, double* s)
{
    const Layer& layer = network.layers[index];
    const bool isStep = layer.activation->isStep();
    std::fill_n(s, count, 0.0);
    for (const int k : wiring.incoming[index]) {
        const Link& link = network.links[k];
        if (link.once && !activity.firstTick)
            continue;
        const double* x = activity.source(link, row);
        const Index size = link.weights.cols();
        for (Index i = 0; i < count; ++i) {
            const double* w = &link.weights(first + i, 0);
            if (layer.net == Layer::Net::Distance) {
                s[i] += link.squaredDistance(first + i, x);
            } else if (isStep && size < wideLink) {
                for (Index j = 0; j < size; ++j)
                    s[i] = sumAsOnPaper(s[i], w[j] * x[j]);
            } else {
                s[i] += dotProduct(w, x, size);
            }
        }
    }
    for (Index i = 0; i < count; ++i) {
        if (layer.net == Layer::Net::Distance)
            s[i] = std::sqrt(s[i]);
        else if (layer.hasBias())
            s[i] = isStep ? sumAsOnPaper(s[i], layer.bias(first + i)) : s[i] + layer.bias(first + i);
    }
}

void netInputsByProduct(const Network& network, const Wiring& wiring, Signals& activity, int index,
                        Index firstRow, Index count)
{
    auto s = activity.s[index].middleRows(firstRow, count);
    if (network.layers[index].hasBias())
        s.rowwise() = network.layers[index].bias;
    else
        s.setZero();
    for (const int k : wiring.incoming[index]) {
        const Link& link = network.links[k];
        s.noalias() += activity.y[link.from].middleRows(firstRow, count) * link.weights.transpose();
    }
}

void activate(const Layer& layer, std::span<double> s, std::span<double> y)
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
        double* values = &y[layer](row, 0);
        for (Index j = 0; j < y[layer].cols(); ++j)
            values[j] = *x++;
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
    netInputs(network, wiring, activity, neuron.layer, row, neuron.index, 1, &s);
    return s;
}

void forwardLayer(const Network& network, const Wiring& wiring, Signals& activity, int index, Index firstRow,
                  Index count)
{
    const Layer& layer = network.layers[index];
    const Activation& f = *layer.activation;
    Matrix& s = activity.s[index];
    Matrix& y = activity.y[index];

    // A decision must not hang on how many samples were summed together, so those layers go row by row.
    if (count >= manyRows && layer.net == Layer::Net::Dot && f.kind->chain) {
        netInputsByProduct(network, wiring, activity, index, firstRow, count);
    } else {
        for (Index row = firstRow; row < firstRow + count; ++row)
            netInputs(network, wiring, activity, index, row, 0, layer.size, &s(row, 0));
    }

    if (f.isStep()) // It may keep its previous output.
        y.middleRows(firstRow, count).rowwise() = y.row(firstRow - 1);
    const Index rowsAtOnce = f.isOfLayer() ? 1 : count;
    const auto size = static_cast<std::size_t>(rowsAtOnce * layer.size);
    for (Index row = firstRow; row < firstRow + count; row += rowsAtOnce)
        activate(layer, {&s(row, 0), size}, {&y(row, 0), size});
}

void forward(const Network& network, const Wiring& wiring, Signals& activity, Index firstRow, Index count)
{
    for (const int layer : wiring.order)
        forwardLayer(network, wiring, activity, layer, firstRow, count);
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
