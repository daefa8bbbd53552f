#include "core/rules/gradient/backpropagation.h"

namespace nc {

namespace {
/// Below this many rows, plain loops beat setting up a matrix product.
constexpr Index rowsForProduct = 4;

/// y += a·x
void addScaled(double a, const double* x, double* y, Index size)
{
    for (Index j = 0; j < size; ++j)
        y[j] += a * x[j];
}

/// δ/s, the factor in both derivatives of a distance; taken as 0 at the centre itself.
double perDistance(double delta, double s)
{
    return s > 0 ? delta / s : 0;
}
} // namespace

Backpropagation::Backpropagation(const Network& network, const Wiring& wiring, Signals& activity,
                                 const std::vector<int>& trained, Loss loss)
    : m_network(network), m_wiring(wiring), m_signals(activity), m_loss(loss),
      m_hasDelays(network.hasDelays()), m_hasDelta(layersWithDelta(network, trained)), m_delta(activity.s)
{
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
    const Index together = m_hasDelays ? 1 : m_count;
    for (Index row = 1; row <= m_count; row += together)
        forward(m_network, m_wiring, m_signals, row, together);
    for (Index row = m_count - together + 1; row >= 1; row -= together) {
        for (auto layer = m_wiring.order.rbegin(); layer != m_wiring.order.rend(); ++layer) {
            if (m_hasDelta[*layer])
                backward(*layer, row, together, d, samples);
        }
    }
}

/// δ = f′(s)·[(y − d) if an output + Σwδ over every outgoing link]
void Backpropagation::backward(int index, Index firstRow, Index count, const Matrix& d,
                               std::span<const int> samples)
{
    const Layer& layer = m_network.layers[index];
    const Activation& f = *layer.activation;
    const Matrix& s = m_signals.s[index];
    const Matrix& y = m_signals.y[index];
    Matrix& delta = m_delta[index];
    const Index column = m_wiring.targetColumn[index];

    const auto addError = [&](double factor, bool isSoftmax) {
        for (Index row = firstRow; row < firstRow + count; ++row) {
            const double* target = &d(samples[row - 1], column);
            // Softmax gives y − d only for targets that add up to 1.
            const double total = isSoftmax ? Vector::Map(target, layer.size).sum() : 1;
            for (Index i = 0; i < layer.size; ++i)
                delta(row, i) += factor * (total * y(row, i) - target[i]);
        }
    };

    std::fill_n(&delta(firstRow, 0), count * layer.size, 0.0);
    for (const int k : m_wiring.outgoing[index])
        gatherFrom(m_network.links[k], firstRow, count);
    if (column >= 0 && m_loss == Loss::Squared)
        addError(1, false);
    const Index rowsAtOnce = f.isOfLayer() ? 1 : count;
    const auto size = static_cast<std::size_t>(rowsAtOnce * layer.size);
    for (Index row = firstRow; row < firstRow + count; row += rowsAtOnce)
        f.kind->chain({&s(row, 0), size}, {&y(row, 0), size}, {&delta(row, 0), size}, f.settings);
    // Cross-entropy cancels f′, all but the logistic's steepness.
    if (column >= 0 && m_loss == Loss::CrossEntropy)
        addError(f.isOfLayer() ? 1 : f.settings.at(0), f.isOfLayer());
}

void Backpropagation::gatherFrom(const Link& link, Index firstRow, Index count)
{
    const Index later = link.delayed ? 1 : 0;
    if (firstRow + later > m_count)
        return;
    Matrix& gathered = m_delta[link.from];
    const Matrix& delta = m_delta[link.to];
    const bool isDistance = m_network.layers[link.to].net == Layer::Net::Distance;
    if (count >= rowsForProduct && !isDistance) {
        gathered.middleRows(firstRow, count).noalias() += delta.middleRows(firstRow, count) * link.weights;
        return;
    }
    const Index size = link.weights.cols();
    for (Index row = firstRow; row < firstRow + count; ++row) {
        for (Index i = 0; i < link.weights.rows(); ++i) {
            if (!isDistance) {
                addScaled(delta(row + later, i), &link.weights(i, 0), &gathered(row, 0), size);
                continue;
            }
            const double factor = perDistance(delta(row + later, i), m_signals.s[link.to](row + later, i));
            for (Index j = 0; j < size; ++j)
                gathered(row, j) +=
                    link.has(i, j) ? factor * (m_signals.y[link.from](row, j) - link.weights(i, j)) : 0;
        }
    }
}

void Backpropagation::addLinkGradient(int k, double factor, Matrix& target) const
{
    const Link& link = m_network.links[k];
    const Matrix& delta = m_delta[link.to];
    const auto x = m_signals.y[link.from].middleRows(link.delayed ? 0 : 1, m_count);
    if (m_network.layers[link.to].net == Layer::Net::Distance) {
        // ∂s/∂w = (w − x)/s
        const Matrix share = delta.middleRows(1, m_count)
                                 .binaryExpr(m_signals.s[link.to].middleRows(1, m_count), &perDistance);
        target +=
            (factor * (share.colwise().sum().asDiagonal() * link.weights - share.transpose() * x)).eval();
    } else if (m_count >= rowsForProduct) {
        target.noalias() += factor * delta.middleRows(1, m_count).transpose() * x;
    } else {
        for (Index row = 1; row <= m_count; ++row) {
            for (Index i = 0; i < target.rows(); ++i)
                addScaled(factor * delta(row, i), m_signals.source(link, row), &target(i, 0), target.cols());
        }
    }
    if (!link.isFull())
        target = link.present.select(target, 0);
}

void Backpropagation::addBiasGradient(int layer, double factor, Vector& target) const
{
    for (Index row = 1; row <= m_count; ++row)
        addScaled(factor, &m_delta[layer](row, 0), target.data(), target.size());
}

} // namespace nc
