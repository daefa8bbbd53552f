// Grossberg's instar: Δw = η·t·(x − w), where t is the target d with a teacher and the output y without.
#include "core/learning/prototypes.h"
#include "core/rules/catalogue.h"

namespace nc::learning {

namespace {
class Instar : public TeachableLearner {
public:
    using TeachableLearner::TeachableLearner;

private:
    void learn(int layer, double rate, Trace* trace) override
    {
        const Operands before = trace ? operands(*trace->focus) : Operands();
        for (NeuronId n{layer, 0}; n.index < network.layers[layer].size; ++n.index) {
            if (const double step = rate * t(n); step != 0)
                forEachWeight(n, [step](double& w, double x) { w += step * (x - w); });
        }
        if (trace)
            describe(*trace, rate, before);
    }

    Verdict endEpoch() override { return settledVerdict(); }

    Index neuronToExplain(int layer) const override
    {
        NeuronId best{layer, 0};
        for (NeuronId n{layer, 1}; n.index < network.layers[layer].size; ++n.index)
            best = t(n) > t(best) ? n : best;
        return best.index;
    }

    void describe(Trace& trace, double rate, const Operands& before)
    {
        using namespace explain;
        const NeuronId n = *trace.focus;
        if (t(n) == 0) {
            update(trace, words(isTaught ? Message::tr("This is not a positive example, so nothing changes.")
                                         : Message::tr("The neuron is silent, so nothing changes.")));
            return;
        }
        weightChange(trace, network, isTaught ? R"(η d (\b{x} − \b{w}))" : R"(η y (\b{x} − \b{w}))",
                     formula("%1·%2·(%3 − %4)")
                         .arg(rate)
                         .arg(factor(t(n)))
                         .arg(inputTuple(before.x))
                         .arg(tuple(before.w)),
                     before.w, operands(n).w);
    }
};

std::optional<Problem> checkInstar(const Setup& setup, const Stage& stage)
{
    Requirements requirements(setup, stage);
    requirements.inputs().noDelays();
    if (hasTeacher(setup, stage)) {
        requirements.teacher().that(
            (setup.data->d().array() >= 0).all(),
            {Message::tr("A negative target would drive the instar away without limit: use 0 for \"no\".")});
    }
    return requirements;
}

/// With a teacher, only the positive examples count.
Rule::Loss instarLoss(const State& state, const Wiring& wiring)
{
    const int layer = state.stage().layersIn(state.network()).back();
    const bool taught = hasTeacher(state.setup, state.stage());
    return [&state, &wiring, layer, taught](const Signals& signal, Index row, Index sample) {
        NeuronId n{layer, 0};
        const Index size = state.network().layers[layer].size;
        if (!taught)
            signal.y[layer].row(row).maxCoeff(&n.index);
        else if (state.data().d().row(sample).segment(wiring.targetColumn[layer], size).maxCoeff(&n.index) ==
                 0)
            return Rule::notCounted;
        return squaredDistanceToInput(state.network(), wiring, signal, n, row);
    };
}
} // namespace

Rule instar()
{
    return {.id = "instar",
            .title = Message::tr("Instar"),
            .formula = R"(Δ\b{w} = η t (\b{x} − \b{w}))",
            .parameters = parametersWith({teacherParameter()}),
            .geometry = Rule::Geometry::Direction,
            .takesTargets = true,
            .needsZeroTarget = true,
            .capabilities = {Capability::Teacher},
            .check = checkInstar,
            .learner = make<Instar>,
            .start = [](const Setup& setup, const Stage& stage,
                        const Layer&) { return hasTeacher(setup, stage) ? Start::Zero : Start::Facing; },
            .scale = [](const Network&) { return Scale::Unit; },
            .lossTitle = Message::tr("Mean squared distance"),
            .loss = instarLoss,
            .verdict =
                [](const State&, const Evaluation&) {
                    return Message::tr(
                        "Settled: each pass now ends where the last one did. Try another rate.");
                }};
}

} // namespace nc::learning
