// Rosenblatt's perceptron: Δw = η(d − y)x, Δb = η(d − y).
#include "core/learning/repeats.h"
#include "core/rules/catalogue.h"

namespace nc::learning {

namespace {
class Perceptron : public LocalLearner {
public:
    using LocalLearner::LocalLearner;

private:
    void learn(int layer, double rate, Trace* trace) override
    {
        const Operands before = trace ? operands(*trace->focus) : Operands();
        for (NeuronId n{layer, 0}; n.index < network.layers[layer].size; ++n.index) {
            if (const double e = d(n) - y(n); e != 0) {
                forEachWeightAndBias(n, [=](double& w, double x) { w = sumAsOnPaper(w, rate * e * x); });
                state.progress.changed = true;
            }
        }
        if (trace)
            describe(*trace, rate, before);
    }

    Verdict endEpoch() override
    {
        if (!state.progress.changed)
            return {Stop::Converged};
        // Only when every epoch is alike does a repeat prove that the rule will never finish.
        if (!m_epochsAreAlike)
            return {};
        return {findRepeat(state.memory, allWeights(network), m_tolerance) == Repeat::None ? Stop::None
                                                                                           : Stop::Cycle};
    }

    Index neuronToExplain(int layer) const override
    {
        for (NeuronId n{layer, 0}; n.index < network.layers[layer].size; ++n.index) {
            if (d(n) != y(n))
                return n.index;
        }
        return 0;
    }

    void describe(Trace& trace, double rate, const Operands& before)
    {
        using namespace explain;
        const NeuronId n = *trace.focus;
        const double e = d(n) - y(n);
        trace.lines.push_back({Trace::Phase::Compare, Message::tr("Compare"),
                               formula("e = d%1 − %5 = %2 − %3 = %4")
                                   .arg(subscript(network, n))
                                   .arg(d(n))
                                   .arg(factor(y(n)))
                                   .arg(e)
                                   .arg(outputSymbol(network, n))});
        if (e == 0) {
            update(trace, words(Message::tr("The answer is right, so nothing changes.")));
            return;
        }
        weightChange(trace, network, R"(η e \b{x})",
                     formula("%1·%2·%3").arg(rate).arg(factor(e)).arg(inputTuple(before.x)), before.w,
                     operands(n).w);
        if (Message& text = trace.lines.back().formula; network.learnsBias(n))
            text = formula("%1,   Δb = η e = %2").arg(text).arg(rate * e);
    }

    const bool m_epochsAreAlike =
        settings["rate"] != 0 && settings["rate_decay"] == 1 && settings.is("order", "sequential");
    const double m_tolerance = 1e-9 * settings["rate"] * std::min(1.0, data.x().cwiseAbs().maxCoeff());
};

std::optional<Problem> checkPerceptron(const Setup& setup, const Stage& stage)
{
    const auto reachesTargets = [&](const Layer& layer) {
        const Wiring wiring(setup.network);
        const Index column = wiring.targetColumn[&layer - setup.network.layers.data()];
        if (column < 0 || !targetsFit(setup))
            return true;
        const auto d = setup.data->d().middleCols(column, layer.size).array();
        return (d == layer.activation->range().low || d == 1).all();
    };
    return Requirements(setup, stage)
        .inputs()
        .noDelays()
        .teacher()
        .dotProducts()
        .eachLayer([](const Layer& layer) { return layer.activation->isStep(); },
                   Message::tr(
                       "The perceptron rule needs a threshold or sign activation, but layer \"%1\" has: %2."))
        .eachLayer(reachesTargets,
                   Message::tr("Layer \"%1\" can never give these targets: a threshold gives 0 or 1, "
                               "and a sign gives −1 or 1."));
}

Message perceptronVerdict(const State& state, const Evaluation&)
{
    if (state.progress.stop == Stop::Converged)
        return Message::tr(
            "Converged: a whole pass made no mistake. Move a point across the line and play on.");
    const Network& network = state.network();
    const bool canDrawAnyLine = network.layerCount() == 2 && network.linkCount() == 1 &&
                                network.links[0].isFull() && !network.links[0].frozen &&
                                network.singlyFrozen().empty() &&
                                network.layers[network.links[0].to].learnsBias();
    if (!canDrawAnyLine) {
        return Message::tr(
            "The weights repeat, so the rule will never finish: no boundary within this network's "
            "reach separates these points. Try freeing its biases and weights.");
    }
    if (network.outputSize() > 1) {
        return Message::tr(
            "The weights repeat, so for at least one neuron no straight boundary separates its "
            "points. Try a hidden layer.");
    }
    return Message::tr("The weights repeat, so no straight boundary separates these points. "
                       "Move a point, or try a hidden layer.");
}

std::vector<Message> perceptronRemarks(const Observation& seen)
{
    if (seen.state->progress.stop != Stop::Limit || seen.evaluation->training.errors == 0)
        return {};
    return {Message::tr(
        "If no straight boundary separates the classes, they need a hidden layer and backpropagation.")};
}
} // namespace

Rule perceptron()
{
    return {.id = "perceptron",
            .title = Message::tr("Perceptron"),
            .formula = R"(Δ\b{w} = η(d − y)\b{x})",
            .parameters = parametersWith({}, 1),
            .usualActivation = "threshold",
            .takesTargets = true,
            .countsErrors = true,
            .check = checkPerceptron,
            .learner = make<Perceptron>,
            .start = [](const Setup&, const Stage&, const Layer&) { return Start::Small; },
            .lossTitle = Message::tr("Squared error"),
            .loss = outputLoss,
            .verdict = perceptronVerdict,
            .remarks = perceptronRemarks};
}

} // namespace nc::learning
