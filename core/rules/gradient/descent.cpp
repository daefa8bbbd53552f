#include "core/rules/gradient/descent.h"

#include "core/rules/gradient/explanation.h"
#include "core/rules/gradient/topology.h"
#include "core/training/evaluation.h"

namespace nc::learning {

namespace {
Index batchSizeOf(const State& state)
{
    const auto rows = std::ssize(state.data().trainingRows());
    const auto batch = static_cast<Index>(state.stage().settings["batch"]);
    return batch == 0 ? rows : std::min<Index>(batch, rows);
}

/// A large batch goes through in pieces that stay in the cache. A series cannot be cut.
Index rowsAtOnce(const State& state)
{
    return state.network().hasDelays() ? batchSizeOf(state) : std::min<Index>(batchSizeOf(state), 256);
}
} // namespace

GradientDescent::GradientDescent(State& state)
    : Learner(state, rowsAtOnce(state)), m_batch(batchSizeOf(state)),
      m_backpropagation(network, wiring, activity, trained,
                        settings.is("loss", "squared") ? Backpropagation::Loss::Squared
                                                       : Backpropagation::Loss::CrossEntropy)
{
    for (const int layer : trained) {
        for (const int k : wiring.incoming[layer]) {
            if (const Link& link = network.links[k]; !link.frozen)
                addBlock(layer, k, link.weights.rows(), link.weights.cols());
        }
        if (network.layers[layer].learnsBias())
            addBlock(layer, -1, 1, network.layers[layer].size);
    }
    std::ranges::reverse(m_blocks); // The last layer's δ is ready first.
    for (const Layer& layer : network.layers) {
        if (network.hasDelays())
            m_carried.push_back(&remember("carried/" + layer.name, 1, layer.size));
    }
    if (m_isAdam)
        m_updates = &remember("updates", 1, 1);
}

void GradientDescent::addBlock(int layer, int link, Index rows, Index columns)
{
    Block block{.layer = layer, .link = link};
    const std::string name = link < 0 ? "bias/" + network.layers[layer].name : "link/" + std::to_string(link);
    if (m_isAdam) {
        block.velocity = &remember("mean/" + name, rows, columns);
        block.square = &remember("square/" + name, rows, columns);
    } else if (m_momentum > 0) {
        block.velocity = &remember("velocity/" + name, rows, columns);
    }
    if (m_isAdam || m_momentum == 0)
        state.memory.erase("velocity/" + name); // It would be stale when momentum came back.
    if (link < 0)
        block.biasGradient = Vector::Zero(columns);
    else
        block.gradient = Matrix::Zero(rows, columns);
    m_blocks.push_back(std::move(block));
}

void GradientDescent::present(const Pass& pass, Trace* trace)
{
    if (trace) {
        describe(*trace, pass);
        return;
    }
    const Index length = std::ssize(pass.order);
    for (Index first = pass.first - pass.first % m_batch; first < length; first += m_batch) {
        const Index last = std::min(first + m_batch, length);
        if (last > pass.last)
            return;
        learnBatch(pass.order.subspan(first, last - first), first == 0, pass.rate);
    }
}

void GradientDescent::propagate(std::span<const int> samples, bool startsEpoch)
{
    for (std::size_t layer = 0; layer < m_carried.size(); ++layer) {
        if (startsEpoch)
            activity.y[layer].row(0).setZero();
        else
            activity.y[layer].row(0) = *m_carried[layer];
    }
    m_backpropagation.propagate(data.x(), data.d(), samples);
}

void GradientDescent::learnBatch(std::span<const int> samples, bool startsEpoch, double rate)
{
    const Index count = std::ssize(samples);
    const Index piece = activity.y.front().rows() - 1;
    // Plain descent needs no gradient of its own: it can be added straight to the weights.
    const bool direct = count <= piece && m_isPlain;
    m_factor = direct ? -rate : 1;
    if (count > 1)
        m_factor /= static_cast<double>(count);
    for (Index first = 0; first < count; first += piece) {
        propagate(samples.subspan(first, std::min(piece, count - first)), startsEpoch);
        if (m_backpropagation.isRoutine()) {
            if (m_addGradients.isEmpty())
                addGradients(direct, &m_addGradients);
            m_addGradients.run();
        } else {
            addGradients(direct);
        }
    }
    for (std::size_t layer = 0; layer < m_carried.size(); ++layer)
        *m_carried[layer] = activity.y[layer].row(count);
    if (direct)
        return;
    Descent descent{.rate = rate, .meanMemory = m_momentum};
    if (m_isAdam) {
        const double t = (*m_updates)(0) += 1;
        descent.meanMemory = 0.9;
        descent.squareMemory = 0.999;
        descent.meanCorrection = 1 / (1 - std::pow(descent.meanMemory, t));
        descent.squareCorrection = 1 / (1 - std::pow(descent.squareMemory, t));
    }
    for (Block& block : m_blocks)
        descend(block, descent);
}

void GradientDescent::addGradients(bool toWeights, Routine* routine)
{
    for (Block& block : m_blocks) {
        if (block.link < 0) {
            Vector& target = toWeights ? network.layers[block.layer].bias : block.biasGradient;
            m_backpropagation.addBiasGradient(block.layer, m_factor, target, routine);
        } else {
            Matrix& target = toWeights ? network.links[block.link].weights : block.gradient;
            m_backpropagation.addLinkGradient(block.link, m_factor, target, routine);
        }
    }
}

/// Δw = −η·g, or the optimiser's step, where g is the mean gradient plus that of the penalties.
void GradientDescent::descend(Block& block, Descent& descent)
{
    const auto flat = [](auto& matrix) { return Eigen::ArrayXd::Map(matrix.data(), matrix.size()); };
    const bool isBias = block.link < 0;
    auto w = isBias ? flat(network.layers[block.layer].bias) : flat(network.links[block.link].weights);
    auto g = isBias ? flat(block.biasGradient) : flat(block.gradient);
    if (!isBias && (m_l1 > 0 || m_l2 > 0))
        g += m_l2 * w + m_l1 * w.sign();

    if (block.velocity) {
        descent.count = w.size();
        descent.weights = w.data();
        descent.gradient = g.data();
        descent.mean = block.velocity->data();
        descent.square = m_isAdam ? block.square->data() : nullptr;
        (m_isAdam ? kernels().adam : kernels().momentum)(descent);
    } else {
        w -= descent.rate * g;
        g.setZero();
    }
    // A wire that was cut may have left some momentum behind.
    if (!isBias && !network.links[block.link].isFull()) {
        Link& link = network.links[block.link];
        Backpropagation::zeroAbsent(link, link.weights);
    }
}

Learner::Verdict GradientDescent::endEpoch()
{
    if (!m_reviewsEpochs)
        return {};
    if (const double goal = settings["goal"]; goal > 0 && evaluate(state).training.loss <= goal)
        return {Stop::Converged};
    return {.reshaped = reviewTopology(state)};
}

void GradientDescent::describe(Trace& trace, const Pass& pass)
{
    const Index first = pass.first - pass.first % m_batch;
    const Index size = std::min(first + m_batch, std::ssize(pass.order)) - first;
    // A tick needs those before it in its batch; any other sample stands alone.
    const Index from = network.hasDelays() ? first : pass.first;
    propagate(pass.order.subspan(from, pass.last - from), first == 0);
    trace.sample = pass.order[pass.first];
    trace.activity = activity;
    trace.row = pass.last - from;
    for (int layer = 0; layer < network.layerCount(); ++layer) {
        const bool has = m_backpropagation.hasDelta(layer);
        trace.deltas.push_back(has ? Vector(m_backpropagation.delta(layer).row(trace.row)) : Vector());
    }
    if (!trace.focus || std::ranges::count(trained, trace.focus->layer) == 0)
        trace.focus = NeuronId{trained.front(), 0};
    explainPropagation(trace, state, wiring);

    const Network before = network;
    present(pass, nullptr);
    explainDescent(trace, state, before, pass.rate, pass.last - first, size);
}

} // namespace nc::learning
