#include "core/rules/gradient/backpropagation.h"

#include "core/activations/sigmoids.h"
#include "core/network/counts.h"

#include <utility>

namespace nc {

namespace {
/// δ/s, the factor in both derivatives of a distance; taken as 0 at the centre itself.
double perDistance(double delta, double s)
{
    return s > 0 ? delta / s : 0;
}

/// target += factor·Σ uᵀx over `count` samples. One sample's u is `uStep` after the last one's.
template <class Target>
EIGEN_ALWAYS_INLINE void addOuterProducts(const double& factor, Index count, const double* u, Index uStep,
                                          const double* x, Target& target, Routine* routine)
{
    const Index rows = target.rows();
    const Index size = target.cols();
    double* w = target.data();
    if (count == 1) {
        perform(routine,
                [=, &factor, addOuter = kernels().addOuter] { addOuter(w, rows, size, factor, u, x); });
        return;
    }
    perform(routine, [=, &factor] {
        kernels().multiply({.rows = rows,
                            .columns = size,
                            .depth = count,
                            .a = {u, 1, uStep},
                            .b = {x, size, 1},
                            .start = {w, size},
                            .factor = factor,
                            .result = w});
    });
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

void Backpropagation::propagate(const Samples& data, Routine* routine)
{
    m_targets = &data.d();
    const auto isGap = [](int sample, int next) { return next != sample + 1; };
    if (!routine && !m_hasDelays &&
        std::adjacent_find(m_samples, m_samples + m_count, isGap) == m_samples + m_count)
        m_signals.lendInputs(m_wiring, data.x(), m_samples[0], m_count);
    else
        takeInputs(m_wiring, m_signals, data.x(), m_samples, m_count, routine);
    // Ticks depend on each other and go one by one; independent samples go together.
    if (m_hasDelays || m_count == 1) {
        for (Index row = 1; row <= m_count; ++row)
            forward(m_network, m_wiring, m_signals, row, 1, routine);
        for (Index row = m_count; row >= 1; --row)
            backward(row, OneRow(), routine);
    } else {
        forward(m_network, m_wiring, m_signals, 1, m_count, routine);
        backward(1, m_count, routine);
    }
}

/// δ = f′(s)·[(y − d) if an output + Σwδ over every outgoing link], from the last layer to the first.
template <class Count>
void Backpropagation::backward(Index firstRow, Count count, Routine* routine)
{
    for (const int index : m_backwards) {
        if (count == 1 && backwardInOneKernel(index, firstRow, routine))
            continue;
        const Layer& layer = m_network.layers[index];
        const Activation& f = *layer.activation;
        const double* s = &m_signals.s[index](firstRow, 0);
        const double* y = &m_signals.y[index](firstRow, 0);
        double* delta = &m_delta[index](firstRow, 0);
        const bool isOutput = m_wiring.targetColumn[index] >= 0;
        const Index size = layer.size;

        // The first term overwrites δ, and the others add to it.
        bool begun = false;
        for (const int k : m_wiring.outgoing[index]) {
            const Link& link = m_network.links[k];
            if (link.delayed && firstRow == m_count)
                continue;
            gatherFrom(link, firstRow, count, begun ? delta : nullptr, delta, routine);
            begun = true;
        }
        if (isOutput && m_loss == Loss::Squared)
            addError(index, firstRow, count, std::exchange(begun, true), routine);
        if (begun) {
            const Index rowsAtOnce = f.isOfLayer() ? 1 : Index{count};
            const auto length = static_cast<std::size_t>(rowsAtOnce * size);
            for (Index row = 0; row < count; row += rowsAtOnce) {
                const Index at = row * size;
                perform(routine, [=, &f, chain = f.kind->chain] {
                    chain({s + at, length}, {y + at, length}, {delta + at, length}, f.settings);
                });
            }
        }
        if (isOutput && m_loss == Loss::CrossEntropy)
            addError(index, firstRow, count, std::exchange(begun, true), routine);
        if (!begun)
            perform(routine, [=] { std::fill_n(delta, count * size, 0.0); });
    }
}

/// The same for one row of a sigmoid layer whose bracket has a single term. False for any other layer.
bool Backpropagation::backwardInOneKernel(int layer, Index row, Routine* routine)
{
    const Activation& f = *m_network.layers[layer].activation;
    if (!f.kind->sigmoid)
        return false;
    const Sigmoid sigmoid = f.kind->sigmoid(f.settings);
    const std::vector<int>& outgoing = m_wiring.outgoing[layer];
    const Index column = m_wiring.targetColumn[layer];
    const Index size = m_network.layers[layer].size;
    const double* y = &m_signals.y[layer](row, 0);
    double* delta = &m_delta[layer](row, 0);
    if (column >= 0) {
        if (!outgoing.empty() || m_loss != Loss::Squared)
            return false;
        perform(routine, [=, this, a = sigmoid.a, both = sigmoid.f.errorThenChain] {
            both(a, y, &(*m_targets)(m_samples[row - 1], column), delta, size);
        });
        return true;
    }
    const Link* link = outgoing.size() == 1 ? &m_network.links[outgoing[0]] : nullptr;
    if (!link || link->delayed || m_network.layers[link->to].net != Layer::Net::Dot)
        return false;
    const Sums sums{
        link->weights.data(), link->weights.rows(), size, &m_delta[link->to](row, 0), nullptr, delta};
    perform(routine, [=, a = sigmoid.a, both = sigmoid.f.combineRowsThenChain] { both(sums, a, y); });
    return true;
}

/// Adds y − d to an output layer's δ, or begins δ with it.
template <class Count>
EIGEN_ALWAYS_INLINE void Backpropagation::addError(int layer, Index firstRow, Count count, bool begun,
                                                   Routine* routine)
{
    const Activation& f = *m_network.layers[layer].activation;
    const bool isSoftmax = m_loss == Loss::CrossEntropy && f.isOfLayer();
    // Cross-entropy cancels f′, all but the logistic's steepness.
    const double factor = m_loss == Loss::CrossEntropy && !isSoftmax ? f.settings.at(0) : 1;
    const Index column = m_wiring.targetColumn[layer];
    const Index size = m_network.layers[layer].size;
    const double* y = &m_signals.y[layer](firstRow, 0);
    double* delta = &m_delta[layer](firstRow, 0);
    perform(routine, [=, this] {
        for (Index row = 0; row < count; ++row) {
            const double* target = &(*m_targets)(m_samples[firstRow - 1 + row], column);
            // Softmax gives y − d only for targets that add up to 1.
            const double total = isSoftmax ? Vector::Map(target, size).sum() : 1;
            for (Index i = 0, at = row * size; i < size; ++i, ++at) {
                const double error = factor * (total * y[at] - target[i]);
                delta[at] = begun ? delta[at] + error : error;
            }
        }
    });
}

/// gathered = start + Σwδ over one link.
template <class Count>
EIGEN_ALWAYS_INLINE void Backpropagation::gatherFrom(const Link& link, Index firstRow, Count count,
                                                     const double* start, double* gathered, Routine* routine)
{
    const double* w = link.weights.data();
    const Index targets = link.weights.rows();
    const Index size = link.weights.cols();
    const double* delta = &m_delta[link.to](link.delayed ? firstRow + 1 : firstRow, 0);
    if (m_network.layers[link.to].net == Layer::Net::Distance) {
        perform(routine, [=, this, &link] {
            if (!start)
                std::fill_n(gathered, count * size, 0.0);
            gatherFromDistances(link, firstRow, count);
        });
    } else if (count == 1) {
        perform(routine, [=, combineRows = kernels().combineRows] {
            combineRows({w, targets, size, delta, start, gathered});
        });
    } else {
        perform(routine, [=] {
            kernels().multiply({.rows = count,
                                .columns = size,
                                .depth = targets,
                                .a = {delta, targets, 1},
                                .b = {w, size, 1},
                                .start = {start, size},
                                .result = gathered});
        });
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
    const auto x = Matrix::Map(m_signals.source(link, 1), m_count, link.weights.cols());
    const Matrix share = m_delta[link.to]
                             .middleRows(1, m_count)
                             .binaryExpr(m_signals.s[link.to].middleRows(1, m_count), &perDistance);
    target += (factor * (share.colwise().sum().asDiagonal() * link.weights - share.transpose() * x)).eval();
}

void Backpropagation::addLinkGradient(int k, const double& factor, Matrix& target, Routine* routine) const
{
    const Link& link = m_network.links[k];
    if (m_network.layers[link.to].net == Layer::Net::Distance)
        perform(routine, [&] { addDistanceGradient(link, factor, target); });
    else
        addOuterProducts(factor, m_count, &m_delta[link.to](1, 0), target.rows(), m_signals.source(link, 1),
                         target, routine);
    if (!link.isFull())
        perform(routine, [&] { zeroAbsent(link, target); });
}

void Backpropagation::addBiasGradient(int layer, const double& factor, Vector& target, Routine* routine) const
{
    // A bias is the weight of a constant +1.
    static constexpr double one = 1;
    addOuterProducts(factor, m_count, &one, 0, &m_delta[layer](1, 0), target, routine);
}

EIGEN_DONT_INLINE void Backpropagation::zeroAbsent(const Link& link, Matrix& values)
{
    values = link.present.select(values, 0);
}

} // namespace nc
