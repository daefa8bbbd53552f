// No learning: a step is one tick of the network on the input and state that were set by hand. As a rule
// like the others, it gets rewind, explanations and a place in a plan.
#include "core/rules/run/run.h"

#include "core/learning/probe.h"
#include "core/learning/repeats.h"
#include "core/network/ticks.h"
#include "core/rules/catalogue.h"
#include "core/rules/hopfield/recall.h"
#include "core/rules/run/inhibition.h"

namespace nc {

namespace {
Vector fitted(const Vector& values, Index size)
{
    return values.size() == size ? values : Vector(Vector::Zero(size));
}

/// Every layer's outputs side by side.
Vector allOutputs(const Signals& signal)
{
    Vector result;
    for (const Matrix& y : signal.y) {
        result.conservativeResize(result.size() + y.cols());
        result.tail(y.cols()) = y.row(0);
    }
    return result;
}

/// The starting state and each layer's way of taking turns. When these change, the ticks begin afresh.
Vector startingPoint(const Setup& setup)
{
    const Network& network = setup.network;
    Vector result(network.outputSize() + network.layerCount());
    result.head(network.outputSize()) = fitted(setup.probe.state, network.outputSize());
    for (int i = 0; i < network.layerCount(); ++i)
        result(network.outputSize() + i) = static_cast<double>(network.layers[i].update);
    return result;
}
} // namespace

Signals runningSignals(const State& state)
{
    const Network& network = state.network();
    const Wiring wiring(network);
    const Vector start = fitted(state.setup.probe.state, network.outputSize());
    Signals signal = startingSignals(network, wiring, start);
    const Matrix* startedFrom = state.remembered("started_from");
    const Matrix* outputs = state.remembered("outputs");
    if (startedFrom && identical(*startedFrom, startingPoint(state.setup)) && outputs &&
        outputs->size() == allOutputs(signal).size()) {
        const double* next = outputs->data();
        for (Matrix& y : signal.y) {
            y.row(0) = Vector::Map(next, y.cols());
            next += y.cols();
        }
        signal.firstTick = false;
    }
    signal.setInput(wiring, 1, fitted(state.setup.probe.input, network.inputSize()).data());
    return signal;
}

namespace learning {

namespace {
class Runner : public Learner {
public:
    explicit Runner(State& state) : Learner(state) { signal = runningSignals(state); }

    Index epochLength() const override { return m_sweep; }

    void present(const Pass& pass, Trace* trace) override
    {
        for (Index position = pass.first; position < pass.last; ++position) {
            const Step tick = state.progress.stageEpoch * m_sweep + position;
            computeTick(network, wiring, signal, tick, m_seed);
            if (trace)
                describe(*trace, tick);
            state.progress.changed = state.progress.changed || tickChangesAnything(network, signal);
            signal.carryOver(1);
        }
        state.memory["outputs"] = allOutputs(signal);
        state.memory["started_from"] = startingPoint(state.setup);
    }

    Verdict endEpoch() override
    {
        // With no loop and no turns to take, one tick says everything.
        if (!state.progress.changed || (!network.hasDelays() && m_sweep == 1))
            return {Stop::Converged};
        // Tied leaders would only fade together, until rounding made up a winner.
        if (m_maxnet) {
            const Vector y = signal.y[m_maxnet->layer].row(0);
            if (const Index tied = std::ssize(leadersOf(y)); tied > 1 && tied == (y.array() > 0).count())
                return {Stop::Converged};
        }
        if (std::ranges::count(network.layers, Layer::Update::Random, &Layer::update) > 0)
            return {};
        return {findRepeat(state.memory, allOutputs(signal), 0) == Repeat::OfEarlier ? Stop::Cycle
                                                                                     : Stop::None};
    }

private:
    void describe(Trace& trace, Step tick)
    {
        using namespace explain;
        trace.signal = signal;
        const Vector input = fitted(state.setup.probe.input, network.inputSize());
        trace.lines.push_back({Trace::Phase::Present,
                               input.size() > 0 ? Message::tr("Present") : Message::tr("State"),
                               input.size() > 0 ? formula(R"(\b{x} = %1)").arg(inputTuple(input))
                                                : formula("%1(t − 1) = %2")
                                                      .arg(outputSymbol(network, wiring.outputs.front()))
                                                      .arg(tuple(signal.y[wiring.outputs.front()].row(0)))});
        if (Message& text = trace.lines.back().formula; preparesInputs(state.setup))
            text = withSource(text, data.dataset(), probeRow(state.setup));
        const auto hasFallenSilent = [&](const Link& link) { return link.once && !signal.firstTick; };
        if (Message& text = trace.lines.back().formula; std::ranges::any_of(network.links, hasFallenSilent))
            text = formula("%1  %2").arg(text).arg(
                words(Message::tr("acted at the first tick; now the neurons feed each other")));
        // Among rivals, or on a lattice, the strongest neuron is the one to explain.
        NeuronId strongest{wiring.outputs.front(), 0};
        if (m_maxnet || network.layers[strongest.layer].lattice)
            signal.y[strongest.layer].row(1).maxCoeff(&strongest.index);
        const NeuronId asked = trace.focus.value_or(strongest);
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
        answer(trace, state, signal.outputs(wiring, 1, 1));
    }

    const std::optional<Maxnet> m_maxnet = Maxnet::in(network);
    const Index m_sweep = ticksInSweep(network);
    const std::uint64_t m_seed = static_cast<std::uint64_t>(settings["seed"]);
};

Message recallVerdict(const Recalled& outcome)
{
    switch (outcome.kind) {
    case Recalled::Kind::Stored:
        return Message::tr("Recalled stored pattern %1 exactly.").arg(outcome.pattern + 1);
    case Recalled::Kind::Inverted:
        return Message::tr("Recalled pattern %1 inverted: every neuron has the opposite sign.")
            .arg(outcome.pattern + 1);
    case Recalled::Kind::Spurious:
        return Message::tr(
                   "Settled in a spurious state, which nobody stored. The nearest is pattern %1, with "
                   "overlap %2. Try a cleaner cue, or fewer patterns.")
            .arg(outcome.pattern + 1)
            .arg(outcome.overlap);
    case Recalled::Kind::Undecided:
        break;
    }
    return Message::tr("Nothing changes, but some neurons have a sum of 0 and stay undecided. Give a cue.");
}

Message maxnetVerdict(const Maxnet& maxnet, const Vector& y)
{
    const std::vector<Index> leaders = leadersOf(y);
    if (leaders.size() > 1) {
        return Message::tr("A tie between %n leader(s): each inhibits the rest alike, so they fade together "
                           "and never separate. Give one a lead.",
                           nullptr, std::ssize(leaders));
    }
    if (leaders.size() == 1 && (y.array() > 0).count() == 1)
        return Message::tr("Neuron %1 wins: it has silenced all the others.").arg(leaders[0] + 1);
    if (!leaders.empty())
        return Message::tr("The outputs have all but stopped changing, with no winner yet.");
    if (maxnet.epsilon < maxnet.bound())
        return Message::tr("All are silent: no neuron had a positive output to start with.");
    return Message::tr(
               "All are silent. Only $ε < 1/(S − 1) = %1$ makes sure that the leader survives, and $ε$ "
               "is %2.")
        .arg(maxnet.bound())
        .arg(maxnet.epsilon);
}

Message runVerdict(const State& state, const Evaluation&)
{
    const Network& network = state.network();
    if (state.progress.stop == Stop::Cycle) {
        if (isHopfield(network) && network.layers[0].update == Layer::Update::Simultaneous)
            return Message::tr(
                "A cycle: the states repeat, and will never settle. Try updating one at a time.");
        return Message::tr("The outputs repeat: the network is in a cycle and will never settle.");
    }
    if (const auto maxnet = Maxnet::in(network))
        return maxnetVerdict(*maxnet, runningSignals(state).y[maxnet->layer].row(0));
    if (isHopfield(network) && !storedRows(state).empty())
        return recallVerdict(recalled(runningSignals(state).y[0].row(0), patternsOf(state.setup)));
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
            .readings = [](const State& state) { return Readings{allOutputs(runningSignals(state))}; },
            .listsSteps =
                [](const State& state) {
                    return state.network().outputSize() <= 10 && Maxnet::in(state.network());
                }};
}

} // namespace learning
} // namespace nc
