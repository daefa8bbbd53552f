#include "core/rules/gradient/topology.h"

#include "core/base/random.h"
#include "core/learning/evaluation.h"

namespace nc {

namespace {
// The memory's "milestones" has a row for each: its step, and how many neurons were grown and wires pruned.
enum MilestoneColumn { StepColumn, GrownColumn, PrunedColumn, MilestoneColumns };

Matrix milestoneRows(const State& state)
{
    const Matrix* rows = state.remembered("milestones");
    return rows && rows->cols() == MilestoneColumns ? *rows : Matrix(0, MilestoneColumns);
}

bool hasStalled(State& state)
{
    const double loss = evaluate(state).training.loss;
    const Matrix* earlier = state.remembered("reviewed_loss");
    const bool stalled = earlier && earlier->size() == 1 && loss > 0.98 * (*earlier)(0);
    if (std::isfinite(loss))
        state.memory["reviewed_loss"] = Matrix::Constant(1, 1, loss);
    return stalled;
}

/// The new neuron's outgoing weights are small, so that what has been learnt is not lost.
bool growNeuron(State& state)
{
    Network& network = state.setup.network;
    const Wiring wiring(network);
    const std::vector<int> trained = state.stage().layersIn(network);
    const auto hidden =
        std::ranges::find_if(trained, [&](int layer) { return wiring.targetColumn[layer] < 0; });
    if (hidden == trained.end() || network.layers[*hidden].size >= limits::neuronsInLayer)
        return false;
    network.resize(*hidden, network.layers[*hidden].size + 1);
    Random random(static_cast<std::uint64_t>(state.stage().settings["seed"]), state.progress.step);
    for (Link& link : network.links) {
        for (double& w : link.weights.reshaped()) {
            if (std::isnan(w))
                w = random.uniform(-1, 1) * (link.to == *hidden ? 1 : 0.1);
        }
    }
    if (Vector& bias = network.layers[*hidden].bias; bias.size() > 0)
        bias(bias.size() - 1) = random.uniform(-1, 1);
    state.memory.erase("reviewed_loss");
    return true;
}

Index pruneWires(State& state, double threshold)
{
    const std::vector<int> trained = state.stage().layersIn(state.network());
    Index pruned = 0;
    for (Link& link : state.setup.network.links) {
        if (link.frozen || std::ranges::count(trained, link.to) == 0)
            continue;
        for (Index i = 0; i < link.weights.rows(); ++i) {
            for (Index j = 0; j < link.weights.cols(); ++j) {
                if (link.has(i, j) && !link.frozenWires.contains({i, j}) &&
                    std::abs(link.weights(i, j)) < threshold) {
                    link.setPresent(i, j, false);
                    ++pruned;
                }
            }
        }
    }
    return pruned;
}
} // namespace

bool reviewTopology(State& state)
{
    const Settings& settings = state.stage().settings;
    if (state.progress.stageEpoch % static_cast<Step>(settings["patience"]) != 0)
        return false;
    Matrix rows = milestoneRows(state);
    const Index pruned = pruneWires(state, settings["prune"]);
    const bool grown =
        rows.col(GrownColumn).sum() < settings["grow"] && hasStalled(state) && growNeuron(state);
    if (!grown && pruned == 0)
        return false;
    rows.conservativeResize(rows.rows() + 1, Eigen::NoChange);
    rows.bottomRows(1) << static_cast<double>(state.progress.step), grown ? 1 : 0,
        static_cast<double>(pruned);
    state.memory["milestones"] = rows;
    return true;
}

std::vector<Milestone> milestones(const State& state)
{
    std::vector<Milestone> result;
    const Matrix rows = milestoneRows(state).cwiseMax(0).cwiseMin(1e18);
    for (const auto& row : rows.rowwise()) {
        const auto step = static_cast<Step>(row(StepColumn));
        if (row(PrunedColumn) > 0)
            result.push_back(
                {step, Message::tr("%n weak wire(s) pruned", nullptr, static_cast<Step>(row(PrunedColumn)))});
        if (row(GrownColumn) > 0)
            result.push_back({step, Message::tr("a hidden neuron grown")});
    }
    return result;
}

} // namespace nc
