#include "core/rules/gradient/backpropagation.h"

#include "core/kernels/kernels.h"
#include "core/network/row_count.h"

namespace nc {

namespace {
/// δ/s, the factor in both derivatives of a distance; taken as 0 at the centre itself.
double perDistance(double delta, double s)
{
    return s > 0 ? delta / s : 0;
}

/// target += factor·Σ uᵀx over `count` samples. One sample's u is `uStep` after the last one's.
template <class Target>
EIGEN_ALWAYS_INLINE void addOuterProducts(double factor, Index count, const double* u, Index uStep,
                                          const double* x, Target& target)
{
    const Index size = target.cols();
    if (count == 1) {
        kernels().addOuter(target.data(), target.rows(), size, factor, u, x);
        return;
    }
    kernels().multiply({.rows = target.rows(),
                        .columns = size,
                        .depth = count,
                        .a = {u, 1, uStep},
                        .b = {x, size, 1},
                        .start = {target.data(), size},
                        .factor = factor,
                        .result = target.data()});
}
} // namespace

Backpropagation::Backpropagation(const Network& network, const Wiring& wiring, Signals& activity,
                                 const std::vector<int>& trained, Loss loss)
    : m_network(network), m_wiring(wiring), m_signals(activity), m_loss(loss),
      m_hasDelays(network.hasDelays()), m_hasDelta(layersWithDelta(network, trained)), m_delta(activity.s)
{
    std::copy_if(wiring.order.rbegin(), wiring.order.rend(), std::back_inserter(m_backwards),
                 [&](int layer) { return m_hasDelta[layer]; });
}

std::vector<bool> Backpropagation::layersWithDelta(const Network& network, const std::vector<int>& trained)
{
    std::vector<bool> reached(network.layers.size());
    for (std::vector<int> open = trained; !open.empty();) {
        const int layer = open.back();
        open.pop_back();
        reached[layer] = true;
        for (const Link& link : network.links) {
            if (link.from == layer && !reached[link.to])
                open.push_back(link.to);
        }
    }
    return reached;
}

void Backpropagation::propagate(const Matrix& x, const Matrix& d, std::span<const int> samples)
{
    m_count = std::ssize(samples);
    for (Index row = 1; row <= m_count; ++row)
        m_signals.setInput(m_wiring, row, &x(samples[row - 1], 0));
    // Ticks depend on each other and go one by one; independent samples go together.
    if (m_hasDelays || m_count == 1) {
        for (Index row = 1; row <= m_count; ++row)
            forward(m_network, m_wiring, m_signals, row, 1);
        for (Index row = m_count; row >= 1; --row)
            backward(row, OneRow(), d, &samples[row - 1]);
    } else {
        forward(m_network, m_wiring, m_signals, 1, m_count);
        backward(1, m_count, d, samples.data());
    }
}

/// δ = f′(s)·[(y − d) if an output + Σwδ over every outgoing link], from the last layer to the first.
template <class Count>
EIGEN_ALWAYS_INLINE void Backpropagation::backward(Index firstRow, Count count, const Matrix& d,
                                                   const int* samples)
{
    for (const int index : m_backwards) {
        const Layer& layer = m_network.layers[index];
        const Activation& f = *layer.activation;
        const double* s = &m_signals.s[index](firstRow, 0);
        const double* y = &m_signals.y[index](firstRow, 0);
        double* delta = &m_delta[index](firstRow, 0);
        const Index column = m_wiring.targetColumn[index];
        const Index size = layer.size;

        // The first term overwrites δ, and the others add to it.
        bool begun = false;
        const auto addError = [&](double factor, bool isSoftmax) {
            for (Index row = 0; row < count; ++row) {
                const double* target = &d(samples[row], column);
                // Softmax gives y − d only for targets that add up to 1.
                const double total = isSoftmax ? Vector::Map(target, size).sum() : 1;
                for (Index i = 0, at = row * size; i < size; ++i, ++at) {
                    const double error = factor * (total * y[at] - target[i]);
                    delta[at] = begun ? delta[at] + error : error;
                }
            }
            begun = true;
        };

        for (const int k : m_wiring.outgoing[index]) {
            const Link& link = m_network.links[k];
            if (link.delayed && firstRow == m_count)
                continue;
            gatherFrom(link, firstRow, count, begun ? delta : nullptr, delta);
            begun = true;
        }
        if (column >= 0 && m_loss == Loss::Squared)
            addError(1, false);
        if (begun) {
            const Index rowsAtOnce = f.isOfLayer() ? 1 : Index{count};
            const auto length = static_cast<std::size_t>(rowsAtOnce * size);
            for (Index row = 0; row < count; row += rowsAtOnce) {
                const Index at = row * size;
                f.kind->chain({s + at, length}, {y + at, length}, {delta + at, length}, f.settings);
            }
        }
        // Cross-entropy cancels f′, all but the logistic's steepness.
        if (column >= 0 && m_loss == Loss::CrossEntropy)
            addError(f.isOfLayer() ? 1 : f.settings.at(0), f.isOfLayer());
        if (!begun)
            std::fill_n(delta, count * size, 0.0);
    }
}

/// gathered = start + Σwδ over one link.
template <class Count>
EIGEN_ALWAYS_INLINE void Backpropagation::gatherFrom(const Link& link, Index firstRow, Count count,
                                                     const double* start, double* gathered)
{
    const Index targets = link.weights.rows();
    const Index size = link.weights.cols();
    const double* delta = &m_delta[link.to](link.delayed ? firstRow + 1 : firstRow, 0);
    if (m_network.layers[link.to].net == Layer::Net::Distance) {
        if (!start)
            std::fill_n(gathered, count * size, 0.0);
        gatherFromDistances(link, firstRow, count);
    } else if (count == 1) {
        kernels().combineRows(link.weights.data(), targets, size, delta, start, gathered);
    } else {
        kernels().multiply({.rows = count,
                            .columns = size,
                            .depth = targets,
                            .a = {delta, targets, 1},
                            .b = {link.weights.data(), size, 1},
                            .start = {start, size},
                            .result = gathered});
    }
}

/// ∂s/∂x = (x − w)/s
void Backpropagation::gatherFromDistances(const Link& link, Index firstRow, Index count)
{
    for (Index row = firstRow; row < firstRow + count; ++row) {
        const Index later = link.delayed ? row + 1 : row;
        for (Index i = 0; i < link.weights.rows(); ++i) {
            const double factor = perDistance(m_delta[link.to](later, i), m_signals.s[link.to](later, i));
            for (Index j = 0; j < link.weights.cols(); ++j)
                m_delta[link.from](row, j) +=
                    link.has(i, j) ? factor * (m_signals.y[link.from](row, j) - link.weights(i, j)) : 0;
        }
    }
}

/// ∂s/∂w = (w − x)/s
EIGEN_DONT_INLINE void Backpropagation::addDistanceGradient(const Link& link, double factor,
                                                            Matrix& target) const
{
    const auto x = m_signals.y[link.from].middleRows(link.delayed ? 0 : 1, m_count);
    const Matrix share = m_delta[link.to]
                             .middleRows(1, m_count)
                             .binaryExpr(m_signals.s[link.to].middleRows(1, m_count), &perDistance);
    target += (factor * (share.colwise().sum().asDiagonal() * link.weights - share.transpose() * x)).eval();
}

void Backpropagation::addLinkGradient(int k, double factor, Matrix& target) const
{
    const Link& link = m_network.links[k];
    if (m_network.layers[link.to].net == Layer::Net::Distance)
        addDistanceGradient(link, factor, target);
    else
        addOuterProducts(factor, m_count, &m_delta[link.to](1, 0), target.rows(), m_signals.source(link, 1),
                         target);
    if (!link.isFull())
        zeroAbsent(link, target);
}

void Backpropagation::addBiasGradient(int layer, double factor, Vector& target) const
{
    // A bias is the weight of a constant +1.
    static constexpr double one = 1;
    addOuterProducts(factor, m_count, &one, 0, &m_delta[layer](1, 0), target);
}

EIGEN_DONT_INLINE void Backpropagation::zeroAbsent(const Link& link, Matrix& values)
{
    values = link.present.select(values, 0);
}

} // namespace nc
