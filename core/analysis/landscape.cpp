#include "core/analysis/landscape.h"

#include "core/rules/gradient/backpropagation.h"
#include "core/rules/rule.h"
#include "core/training/evaluation.h"
#include "core/training/trainer.h"

namespace nc {

Eigen::VectorXd lossesAt(State state, WeightId first, WeightId second, const Matrix& places)
{
    Network& network = state.setup.network;
    const Wiring wiring(network);
    const std::vector<int>& rows = state.data().trainingRows();
    const bool ruleFits = !findTrainingProblem(state.setup, state.stage());
    const Rule::Loss lossOf = ruleFits ? state.rule().loss(state, wiring) : outputLoss(state, wiring);
    Signals activity = respond(network, wiring, state.data().x()(rows, Eigen::all));

    Eigen::VectorXd losses = Eigen::VectorXd::Zero(places.rows());
    for (Index i = 0; i < places.rows(); ++i) {
        network.weight(first) = places(i, 0);
        network.weight(second) = places(i, 1);
        forward(network, wiring, activity, 1, std::ssize(rows));
        for (Index row = 0; row < std::ssize(rows); ++row)
            losses(i) += lossOf(activity, row + 1, rows[row]);
    }
    return losses / static_cast<double>(rows.size());
}

bool hasLossGradient(const State& state)
{
    return state.stage().settings.find("loss") && !findTrainingProblem(state.setup, state.stage());
}

std::optional<Network> lossGradient(const State& state, Index mostRows)
{
    if (!hasLossGradient(state))
        return std::nullopt;
    const Network& network = state.network();
    const Wiring wiring(network);
    const std::vector<int> trained = state.stage().layersIn(network);
    const std::span<const int> all = state.data().trainingRows();
    const auto rows = all.first(std::min<Index>(std::ssize(all), mostRows));
    Signals activity(network, std::ssize(rows));
    using Loss = Backpropagation::Loss;
    Backpropagation backpropagation(network, wiring, activity, trained,
                                    state.stage().settings.is("loss", "squared") ? Loss::Squared
                                                                                 : Loss::CrossEntropy);
    backpropagation.propagate(state.data().x(), state.data().d(), rows);

    Network gradient = network;
    for (Link& link : gradient.links)
        link.weights.setZero();
    for (Layer& layer : gradient.layers)
        layer.bias.setZero();
    const double share = 1.0 / static_cast<double>(rows.size());
    for (const int layer : trained) {
        for (const int k : wiring.incoming[layer]) {
            if (!network.links[k].frozen)
                backpropagation.addLinkGradient(k, share, gradient.links[k].weights);
        }
        if (network.layers[layer].learnsBias())
            backpropagation.addBiasGradient(layer, share, gradient.layers[layer].bias);
    }
    return gradient;
}

} // namespace nc
