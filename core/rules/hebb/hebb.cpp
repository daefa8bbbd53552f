// Hebb's rule: w ← (1 − γ)w + η·t·x, where t is the target d with a teacher and the output y without.
#include "core/rules/catalogue.h"

namespace nc::learning {

namespace {
class Hebb : public TeachableLearner {
public:
    using TeachableLearner::TeachableLearner;

private:
    void learn(int layer, double rate, Trace* trace) override
    {
        const Operands before = trace ? operands(*trace->focus) : Operands();
        for (NeuronId n{layer, 0}; n.index < network.layers[layer].size; ++n.index)
            forEachWeightAndBias(
                n, [&, t = t(n)](double& w, double x) { w = (1 - m_decay) * w + rate * t * x; });
        if (trace)
            describe(*trace, rate, before);
    }

    void describe(Trace& trace, double rate, const Operands& before)
    {
        using namespace explain;
        const NeuronId n = *trace.focus;
        std::string rule = isTaught ? R"(η d \b{x})" : R"(η y \b{x})";
        Message numbers = formula("%1·%2·%3").arg(rate).arg(factor(t(n))).arg(inputTuple(before.x));
        if (m_decay != 0) {
            rule += R"( − γ\b{w})";
            numbers = formula("%1 − %2·%3").arg(numbers).arg(m_decay).arg(tuple(before.w));
        }
        weightChange(trace, network, rule, numbers, before.w, operands(n).w);
        if (Message& text = trace.lines.back().formula; network.learnsBias(n))
            text = formula("%1,   b → %2").arg(text).arg(network.layers[n.layer].bias(n.index));
    }

    const double m_decay = settings["decay"];
};

std::vector<Message> hebbRemarks(const Observation& seen)
{
    const State& state = *seen.state;
    const Samples& data = seen.data();
    if (state.progress.stageEpoch == 0 || !hasTeacher(state.setup, state.stage()))
        return {};
    std::vector<Message> result;
    // A graded output can be nearest to the right class and still be far from its target.
    const bool decides = hasStepOutputs(seen.network()) && !seen.evaluation->predicted.empty();
    if (const Index errors = seen.evaluation->training.errors; decides && errors > 0) {
        result.push_back(Message::tr("%n sample(s) still wrong.", nullptr, errors));
        if (data.codes().minCoeff() == 0)
            result.push_back(Message::tr("A target of 0 teaches nothing: code the classes as ±1."));
    } else if (decides) {
        result.push_back(Message::tr("Every sample is right."));
    }
    const Settings& settings = state.stage().settings;
    if (state.progress.stageEpoch > 1 && settings["decay"] == 0 && settings["rate_decay"] == 1 &&
        seen.network().layerCount() == 2) {
        result.push_back(Message::tr("With no decay, each epoch adds the same to the weights again."));
    }
    return result;
}
} // namespace

Rule hebb()
{
    const Parameter decay{.id = "decay",
                          .title = Message::tr("Decay $γ$"),
                          .help = Message::tr("The share of each weight that is forgotten at every step."),
                          .minimum = 0,
                          .maximum = 1,
                          .sliderHigh = 1};
    const auto check = [](const Setup& setup, const Stage& stage) -> std::optional<Problem> {
        Requirements requirements(setup, stage);
        requirements.inputs().noDelays().dotProducts();
        return hasTeacher(setup, stage) ? requirements.teacher() : requirements;
    };
    return {.id = "hebb",
            .title = Message::tr("Hebb"),
            .formula = R"(\b{w} ← (1 − γ)\b{w} + η t \b{x})",
            .parameters = parametersWith({decay, teacherParameter()}, 1, 1),
            .takesTargets = true,
            .capabilities = {Capability::Teacher, Capability::HebbProducts},
            .check = check,
            .learner = make<Hebb>,
            // With no teacher, zero weights give a zero output and never move.
            .start = [](const Setup& setup, const Stage& stage,
                        const Layer&) { return hasTeacher(setup, stage) ? Start::Zero : Start::Unit; },
            .lossTitle = Message::tr("Squared error"),
            .loss = outputLoss,
            .remarks = hebbRemarks,
            .listsSteps =
                [](const State& state) {
                    const Network& network = state.network();
                    return network.layerCount() == 2 && network.linkCount() == 1 && network.inputSize() <= 4;
                }};
}

} // namespace nc::learning
