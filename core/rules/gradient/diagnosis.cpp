#include "core/rules/gradient/diagnosis.h"

#include "core/rules/gradient/topology.h"

namespace nc::learning {

namespace {
/// Looking at every sample at every frame would cost too much beyond this.
constexpr Index mostProducts = 2'000'000;

Message lossRemark(const Snapshot& snapshot)
{
    const State& state = *snapshot.state;
    const Score& now = snapshot.evaluation->training;
    const auto& history = snapshot.history;
    if (state.progress.stageEpoch < 10 || history.size() < 10)
        return {};
    double lowest = infinity;
    double highest = 0;
    for (const auto& moment : std::span(history).last(history.size() / 3)) {
        if (moment->stage != state.progress.stage)
            return {};
        lowest = std::min(lowest, moment->training.loss);
        highest = std::max(highest, moment->training.loss);
    }
    if (const auto& first = *history.front();
        first.stage == state.progress.stage && lowest > first.training.loss * 1.05)
        return Message::tr("The loss is above where it began. Try a lower rate.");
    if (state.progress.stageEpoch < 30 || highest > lowest * 1.01 || now.errors == 0 || now.accuracy >= 0.9)
        return {};
    return Message::tr(
        "A plateau: the loss has hardly moved for the last third of the run. Try momentum, new "
        "weights or more neurons.");
}

Message neuronRemark(const Snapshot& snapshot)
{
    const Network& network = snapshot.network();
    if (network.hasDelays() || snapshot.data().size() * network.weightCount() > mostProducts)
        return {};
    const Wiring wiring(network);
    if (wiring.order.size() == wiring.outputs.size())
        return {};
    const Signals activity = respond(network, wiring, snapshot.data().x());
    for (const int index : wiring.order) {
        const Layer& layer = network.layers[index];
        const Activation& f = *layer.activation;
        if (wiring.targetColumn[index] >= 0 || f.isOfLayer() || !f.kind->chain)
            continue;
        Matrix slopes = Matrix::Ones(snapshot.data().size(), layer.size);
        const auto size = static_cast<std::size_t>(slopes.size());
        f.kind->chain({&activity.s[index](1, 0), size}, {&activity.y[index](1, 0), size},
                      {slopes.data(), size}, f.settings);
        const Vector steepest = slopes.cwiseAbs().colwise().maxCoeff();
        const bool isSigmoid = f.kind->family == ActivationKind::Family::Sigmoid;
        const auto isIdle = (steepest.array() <= (isSigmoid ? 0.02 * f.slope(0) : 0)).eval();
        if (!isIdle.any())
            continue;
        Index first = 0;
        isIdle.cast<int>().maxCoeff(&first);
        Message text = isSigmoid
                           ? Message::tr("Saturated on every sample, and hardly learning: %n neuron(s) of "
                                         "\"%1\", such as number %2.",
                                         nullptr, isIdle.count())
                           : Message::tr("Dead, with no slope on any sample: %n neuron(s) of \"%1\", such as "
                                         "number %2.",
                                         nullptr, isIdle.count());
        return std::move(text).arg(layer.name).arg(first + 1);
    }
    return {};
}
} // namespace

std::vector<Message> diagnoseDescent(const Snapshot& snapshot)
{
    std::vector<Message> result;
    if (const std::vector<Milestone> changes = milestones(*snapshot.state); !changes.empty())
        result.push_back(Message::tr("At step %1: %2.").arg(changes.back().step).arg(changes.back().text));
    for (Message remark : {lossRemark(snapshot), neuronRemark(snapshot)}) {
        if (!remark.empty())
            result.push_back(std::move(remark));
    }
    return result;
}

} // namespace nc::learning
