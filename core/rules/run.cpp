// No learning: a step is one tick of the network on the input and state that were set by hand. As a rule
// like the others, it gets rewind, explanations and a place in a plan.
#include "core/rules/run.h"

#include "core/network/ticks.h"
#include "core/rules/definition.h"
#include "core/rules/repeats.h"

namespace nc {

namespace {
Vector fitted(const Vector& values, Index size)
{
    return values.size() == size ? values : Vector(Vector::Zero(size));
}

/// Every layer's outputs side by side.
Vector allOutputs(const Signals& activity)
{
    Vector result;
    for (const Matrix& y : activity.y) {
        result.conservativeResize(result.size() + y.cols());
        result.tail(y.cols()) = y.row(0);
    }
    return result;
}
} // namespace

Signals runningSignals(const State& state)
{
    const Network& network = state.network();
    const Wiring wiring(network);
    const Vector start = fitted(state.setup.probe.state, network.outputSize());
    Signals activity = startingSignals(network, wiring, start);
    // A new starting state begins the run of ticks afresh.
    const Matrix* startedFrom = state.remembered("started_from");
    const Matrix* outputs = state.remembered("outputs");
    if (startedFrom && identical(*startedFrom, start) && outputs &&
        outputs->size() == allOutputs(activity).size()) {
        const double* next = outputs->data();
        for (Matrix& y : activity.y) {
            y.row(0) = Vector::Map(next, y.cols());
            next += y.cols();
        }
        activity.firstTick = false;
    }
    activity.setInput(wiring, 1, fitted(state.setup.probe.input, network.inputSize()).data());
    return activity;
}

namespace learning {

namespace {
class Runner : public Learner {
public:
    explicit Runner(State& state) : Learner(state) { activity = runningSignals(state); }

    Index epochLength() const override { return m_sweep; }

    void present(const Pass& pass, Trace* trace) override
    {
        for (Index position = pass.first; position < pass.last; ++position) {
            const Step tick = state.progress.stageEpoch * m_sweep + position;
            computeTick(network, wiring, activity, tick, m_seed);
            if (trace)
                describe(*trace, tick);
            state.progress.changed = state.progress.changed || tickChangesAnything(network, activity);
            activity.remember(1);
        }
        state.memory["outputs"] = allOutputs(activity);
        state.memory["started_from"] = fitted(state.setup.probe.state, network.outputSize());
    }

    Verdict endEpoch() override
    {
        // With no loop and no turns to take, one tick says everything.
        if (!state.progress.changed || (!network.hasDelays() && m_sweep == 1))
            return {Stop::Converged};
        if (std::ranges::count(network.layers, Layer::Update::Random, &Layer::update) > 0)
            return {};
        return {findRepeat(state.memory, allOutputs(activity), 0) == Repeat::OfEarlier ? Stop::Cycle
                                                                                       : Stop::None};
    }

private:
    void describe(Trace& trace, Step tick)
    {
        using namespace explain;
        trace.activity = activity;
        const Vector input = fitted(state.setup.probe.input, network.inputSize());
        trace.lines.push_back(
            {Trace::Phase::Present, input.size() > 0 ? Message::tr("Present") : Message::tr("State"),
             input.size() > 0 ? formula(R"(\b{x} = %1)").arg(inputTuple(input))
                              : formula(R"(\b{y} = %1)").arg(tuple(activity.outputs(wiring, 0, 1)))});
        const NeuronId asked = trace.focus.value_or(NeuronId{wiring.outputs.front(), 0});
        NeuronId focus = asked;
        for (const int layer : wiring.order) {
            const std::optional<Index> turn = neuronInTurn(network.layers[layer], tick, m_seed);
            trace.focus = turn ? NeuronId{layer, *turn} : asked;
            if (layer == asked.layer)
                focus = *trace.focus;
            if (wiring.order.size() == 1)
                sumAndOutput(trace, network, focus);
            else
                layerForward(trace, network, layer);
        }
        trace.focus = focus;
    }

    const Index m_sweep = ticksInSweep(network);
    const std::uint64_t m_seed = static_cast<std::uint64_t>(settings["seed"]);
};

Message runVerdict(const State& state, const Evaluation&)
{
    if (state.progress.stop == Stop::Cycle)
        return Message::tr("The outputs repeat: the network is in a cycle and will never settle.");
    if (!state.network().hasDelays())
        return Message::tr("The signal has reached the output. Change an input to send another.");
    return Message::tr("Settled: no neuron changes any more.");
}
} // namespace

Rule run()
{
    return {.id = "run",
            .title = Message::tr("No learning"),
            .parameters = {epochsParameter(1000), seedParameter()},
            .geometry = Rule::Geometry::Dynamics,
            .learns = false,
            .takesTargets = true,
            .learner = make<Runner>,
            .scale = [](const Network&) { return Scale::None; },
            .lossTitle = Message::tr("Squared error"),
            .loss = outputLoss,
            .verdict = runVerdict,
            // Every layer's outputs side by side, in the order of the layers.
            .readings = [](const State& state) { return allOutputs(runningSignals(state)); }};
}

} // namespace learning
} // namespace nc
