#include "core/learning/learner.h"

#include "core/learning/explain.h"
#include "core/learning/repeats.h"

namespace nc {

namespace {
Mask freeWiresOf(const Link& link)
{
    Mask isFree = link.present;
    if (link.isFull() && !link.frozenWires.empty())
        isFree.setConstant(link.weights.rows(), link.weights.cols(), true);
    for (const auto& [target, source] : link.frozenWires)
        isFree(target, source) = false;
    return isFree;
}
} // namespace

Learner::Learner(State& state, Index rows)
    : state(state), network(state.setup.network), data(state.data()), settings(state.stage().settings),
      wiring(network), trained(state.stage().layersIn(network)), signal(network, rows)
{
}

LocalLearner::LocalLearner(State& state) : Learner(state), m_freeLinks(network.layers.size())
{
    loadInputs(m_forward, wiring, signal, data.x(), {&m_sample, 0, 1});
    forward(m_forward, network, wiring, signal);
    for (Link& link : network.links) {
        if (!link.frozen && link.hasWires()) {
            m_freeLinks[link.to].push_back(
                {link.weights.data(), freeWiresOf(link), signal.source(link, 1), link.weights.cols()});
        }
    }
}

void LocalLearner::present(const Pass& pass, Trace* trace)
{
    for (const int& sample : pass.order.subspan(pass.first, pass.last - pass.first)) {
        m_sample = &sample;
        m_forward.run();
        if (trace)
            tracePresentation(*trace);
        for (const int layer : trained)
            learn(layer, pass.rate, trace && trace->focus->layer == layer ? trace : nullptr);
    }
}

void LocalLearner::tracePresentation(Trace& trace)
{
    trace.sample = *m_sample;
    trace.signal = signal;
    if (!trace.focus || std::ranges::count(trained, trace.focus->layer) == 0)
        trace.focus = NeuronId{trained.back(), neuronToExplain(trained.back())};
    explain::presentation(trace, state);
    explain::sumAndOutput(trace, network, *trace.focus);
}

LocalLearner::Operands LocalLearner::operands(NeuronId neuron)
{
    std::vector<double> weights;
    std::vector<double> inputs;
    forEachWeight(neuron, [&](double w, double x) {
        weights.push_back(w);
        inputs.push_back(x);
    });
    return {Vector::Map(weights.data(), std::ssize(weights)), Vector::Map(inputs.data(), std::ssize(inputs))};
}

Learner::Verdict LocalLearner::settledVerdict()
{
    const Vector weights = allWeights(network);
    const double tolerance = 1e-7 * std::min(1.0, settings["rate"]) * weights.cwiseAbs().maxCoeff();
    const bool settled = findRepeat(state.memory, weights, tolerance) == Repeat::OfPrevious;
    return {settled && !state.progress.changed ? Stop::Converged : Stop::None};
}

} // namespace nc
