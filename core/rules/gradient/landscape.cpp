#include "core/rules/gradient/landscape.h"

#include "core/learning/evaluation.h"
#include "core/learning/problems.h"
#include "core/learning/rule.h"
#include "core/network/forward.h"
#include "core/rules/gradient/backpropagation.h"

namespace nc {

Eigen::VectorXd lossesAt(State state, WeightId first, WeightId second, const Matrix& places)
{
    Network& network = state.setup.network;
    const Wiring wiring(network);
    const std::vector<int>& rows = state.data().trainingRows();
    const bool ruleFits = !findTrainingProblem(state.setup, state.stage());
    const Rule::Loss lossOf = ruleFits ? state.rule().loss(state, wiring) : outputLoss(state, wiring);
    Signals signal = respond(network, wiring, state.data().x()(rows, Eigen::all));

    Eigen::VectorXd losses = Eigen::VectorXd::Zero(places.rows());
    for (Index i = 0; i < places.rows(); ++i) {
        network.weight(first) = places(i, 0);
        network.weight(second) = places(i, 1);
        forward(network, wiring, signal, {1, std::ssize(rows)});
        for (Index row = 0; row < std::ssize(rows); ++row)
            losses(i) += lossOf(signal, row + 1, rows[row]);
    }
    return losses / static_cast<double>(rows.size());
}

bool hasLossGradient(const State& state)
{
    return state.rule().has(Capability::LossGradient) && !findTrainingProblem(state.setup, state.stage());
}

namespace {
/// The signals and deltas of the first training rows.
struct BackwardPass {
    BackwardPass(const State& state, Index mostRows)
        : wiring(state.network()), trained(state.stage().layersIn(state.network())),
          samples(state.data().trainingRows().data()),
          rows(std::min<Index>(std::ssize(state.data().trainingRows()), mostRows)),
          signal(state.network(), rows), backpropagation(state, wiring, signal)
    {
        Tape tape;
        backpropagation.propagate(tape, batch());
        tape.run();
    }

    Batch batch() const { return {&samples, 0, rows}; }

    Wiring wiring;
    std::vector<int> trained;
    const int* samples;
    Index rows;
    Signals signal;
    Backpropagation backpropagation;
};
} // namespace

std::vector<double> gradientSizes(const State& state, Index mostRows)
{
    const Network& network = state.network();
    const BackwardPass pass(state, mostRows);
    std::vector<double> sizes(network.layers.size());
    for (const int index : pass.trained) {
        // A neuron's gradient is δ times its inputs, or for a distance δ times a unit vector.
        const Layer& layer = network.layers[index];
        const bool isDistance = layer.net == Layer::Net::Distance;
        Eigen::VectorXd inputs =
            Eigen::VectorXd::Constant(pass.rows, isDistance || layer.learnsBias() ? 1 : 0);
        for (const int k : pass.wiring.incoming[index]) {
            if (const Link& link = network.links[k]; !link.frozen && !isDistance)
                inputs += pass.signal.sources(link, 1, pass.rows).matrix().rowwise().squaredNorm();
        }
        const Eigen::VectorXd deltas =
            pass.backpropagation.delta(index).middleRows(1, pass.rows).rowwise().squaredNorm();
        sizes[index] = std::sqrt(deltas.dot(inputs) / static_cast<double>(pass.rows));
    }
    return sizes;
}

std::optional<Network> lossGradient(const State& state)
{
    if (!hasLossGradient(state))
        return std::nullopt;
    const Network& network = state.network();
    const BackwardPass pass(state, state.data().size());

    Network gradient = network;
    for (Link& link : gradient.links)
        link.weights.setZero();
    for (Layer& layer : gradient.layers)
        layer.bias.setZero();
    Tape tape;
    for (const FreeWeights weights(gradient, pass.wiring, pass.trained); FreeWeights::Piece piece : weights) {
        piece.g = piece.w;
        pass.backpropagation.addGradient(tape, piece, pass.batch(), 1 / static_cast<double>(pass.rows));
    }
    tape.run();
    return gradient;
}

} // namespace nc
