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
    return state.network().hasDelays() ? batchSizeOf(state) : std::min(batchSizeOf(state), rowsInCache);
}
} // namespace

GradientDescent::GradientDescent(State& state)
    : Learner(state, rowsAtOnce(state)), m_batch(batchSizeOf(state)),
      m_backpropagation(network, wiring, activity, trained,
                        settings.is("loss", "squared") ? Backpropagation::Loss::Squared
                                                       : Backpropagation::Loss::CrossEntropy)
{
    if (m_isAdam)
        m_updates = &remember("updates", 1, 1);
    else
        state.memory.erase("updates");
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
}

void GradientDescent::addBlock(int layer, int link, Index rows, Index columns)
{
    Block block{.layer = layer, .link = link};
    const std::string name = link < 0 ? "bias/" + network.layers[layer].name : "link/" + std::to_string(link);
    if (m_isAdam) {
        // Weights that join late, by growing or thawing, need Adam's corrections by their own age.
        const Matrix* before = state.remembered("mean/" + name);
        const bool joinsLate = !before || before->rows() != rows || before->cols() != columns;
        if (const double t = (*m_updates)(0); t > 0 && joinsLate && !state.remembered("mean_fill/" + name)) {
            const auto filled = [&](double beta) {
                return before ? Matrix::Constant(before->rows(), before->cols(), 1 - std::pow(beta, t))
                              : Matrix::Constant(0, 0, 0);
            };
            state.memory["mean_fill/" + name] = filled(m_descent.meanMemory);
            state.memory["square_fill/" + name] = filled(m_descent.squareMemory);
        }
        if (state.remembered("mean_fill/" + name)) {
            block.meanFill = &remember("mean_fill/" + name, rows, columns);
            block.squareFill = &remember("square_fill/" + name, rows, columns);
        }
        block.velocity = &remember("mean/" + name, rows, columns);
        block.square = &remember("square/" + name, rows, columns);
    } else if (m_momentum > 0) {
        block.velocity = &remember("velocity/" + name, rows, columns);
    }
    // They would be stale when their optimiser came back.
    if (m_isAdam || m_momentum == 0)
        state.memory.erase("velocity/" + name);
    for (const char* part : {"mean/", "square/", "mean_fill/", "square_fill/"}) {
        if (!m_isAdam)
            state.memory.erase(part + name);
    }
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
    const Index piece = activity.y.front().rows() - 1;
    const Index routineSize = m_batch <= 32 ? m_batch : 0;
    m_descent.rate = pass.rate;
    for (Index first = pass.first - pass.first % m_batch; first < length; first += m_batch) {
        const Index count = std::min(m_batch, length - first);
        if (first + count > pass.last)
            return;
        const auto samples = pass.order.subspan(first, count);
        if (count > piece) {
            learnInPieces(samples);
            continue;
        }
        m_startsEpoch = first == 0;
        m_factor = m_isPlain ? -pass.rate : 1;
        if (count > 1)
            m_factor /= static_cast<double>(count);
        m_backpropagation.select(samples);
        if (count != routineSize) {
            learnAtOnce(count, nullptr);
            continue;
        }
        if (m_fullBatch.isEmpty())
            learnAtOnce(count, &m_fullBatch);
        m_fullBatch.run();
    }
}

void GradientDescent::propagate(Routine* routine)
{
    for (std::size_t layer = 0; layer < m_carried.size(); ++layer) {
        perform(routine, [this, layer] {
            if (m_startsEpoch)
                activity.y[layer].row(0).setZero();
            else
                activity.y[layer].row(0) = *m_carried[layer];
        });
    }
    m_backpropagation.propagate(data, routine);
}

void GradientDescent::learnAtOnce(Index count, Routine* routine)
{
    propagate(routine);
    // Plain descent needs no gradient of its own: it can be added straight to the weights.
    addGradients(m_isPlain, routine);
    for (std::size_t layer = 0; layer < m_carried.size(); ++layer)
        perform(routine, [=, this] { *m_carried[layer] = activity.y[layer].row(count); });
    if (!m_isPlain)
        optimise(routine);
}

void GradientDescent::learnInPieces(std::span<const int> samples)
{
    const Index count = std::ssize(samples);
    const Index piece = activity.y.front().rows() - 1;
    m_factor = 1 / static_cast<double>(count);
    for (Index first = 0; first < count; first += piece) {
        m_backpropagation.select(samples.subspan(first, std::min(piece, count - first)));
        propagate(nullptr);
        addGradients(false, nullptr);
    }
    optimise(nullptr);
}

void GradientDescent::optimise(Routine* routine)
{
    if (m_isAdam) {
        perform(routine, [this] {
            const double t = (*m_updates)(0) += 1;
            m_descent.meanCorrection = 1 / (1 - std::pow(m_descent.meanMemory, t));
            m_descent.squareCorrection = 1 / (1 - std::pow(m_descent.squareMemory, t));
        });
    }
    for (Block& block : m_blocks)
        descend(block, routine);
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
void GradientDescent::descend(Block& block, Routine* routine)
{
    const bool isBias = block.link < 0;
    const Optimised parts{.count = isBias ? block.biasGradient.size() : block.gradient.size(),
                          .weights = isBias ? network.layers[block.layer].bias.data()
                                            : network.links[block.link].weights.data(),
                          .gradient = isBias ? block.biasGradient.data() : block.gradient.data(),
                          .mean = block.velocity ? block.velocity->data() : nullptr,
                          .square = block.square ? block.square->data() : nullptr,
                          .meanFill = block.meanFill ? block.meanFill->data() : nullptr,
                          .squareFill = block.squareFill ? block.squareFill->data() : nullptr};
    const auto w = [parts] { return Eigen::ArrayXd::Map(parts.weights, parts.count); };
    const auto g = [parts] { return Eigen::ArrayXd::Map(parts.gradient, parts.count); };
    if (!isBias && (m_l1 > 0 || m_l2 > 0))
        perform(routine, [=, this] { g() += m_l2 * w() + m_l1 * w().sign(); });

    if (block.velocity) {
        perform(routine,
                [=, this, step = m_isAdam ? kernels().adam : kernels().momentum] { step(parts, m_descent); });
    } else {
        perform(routine, [=, this] {
            w() -= m_descent.rate * g();
            g().setZero();
        });
    }
    // A wire that was cut may have left some momentum behind.
    if (!isBias && !network.links[block.link].isFull())
        perform(routine,
                [&link = network.links[block.link]] { Backpropagation::zeroAbsent(link, link.weights); });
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
    m_startsEpoch = first == 0;
    m_backpropagation.select(pass.order.subspan(from, pass.last - from));
    propagate(nullptr);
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
