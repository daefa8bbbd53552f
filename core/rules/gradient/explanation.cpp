#include "core/rules/gradient/explanation.h"

#include "core/learning/explain.h"
#include "core/rules/gradient/optimiser.h"

namespace nc::learning {

namespace {
Message deltaOf(const Trace& trace, const State& state, const Wiring& wiring, NeuronId n)
{
    using namespace explain;
    const Network& network = state.network();
    const Activation& f = *network.layers[n.layer].activation;
    const Index column = wiring.targetColumn[n.layer];
    const bool crossEntropy = column >= 0 && state.stage().settings.is("loss", "cross_entropy");
    const double delta = trace.deltas[n.layer](n.index);

    std::vector<Term> terms;
    bool isPlain = !f.isOfLayer() || crossEntropy;
    for (const int k : wiring.outgoing[n.layer]) {
        const Link& link = network.links[k];
        // No later tick has sent the newest one an error.
        for (Index i = 0; link.hasWires() && !link.delayed && i < link.weights.rows(); ++i) {
            if (link.has(i, n.index))
                terms.push_back(
                    {{{link.to, i}, k, n.index}, link.weights(i, n.index), trace.deltas[link.to](i)});
        }
        isPlain = isPlain && &network.kindOf(link) == &links::dense() && !crossEntropy;
    }
    const Message name = formula("δ%1").arg(subscript(network, n));
    if (!isPlain)
        return formula("%1 = ∂E/∂s = %2").arg(name).arg(delta);

    Message error;
    if (column >= 0)
        error =
            formula("%1 − %2").arg(trace.y(n)).arg(factor(state.data().d()(trace.sample, column + n.index)));
    if (crossEntropy && (f.isOfLayer() || f.settings.at(0) == 1))
        return formula("%1 = y − d = %2 = %3").arg(name).arg(error).arg(delta);
    if (crossEntropy)
        return formula("%1 = a(y − d) = %2·(%3) = %4").arg(name).arg(f.settings.at(0)).arg(error).arg(delta);
    const char* rule = column < 0 ? "Σ wδ" : terms.empty() ? "(y − d)" : "(y − d + Σ wδ)";
    const Message numbers = column < 0      ? products(terms)
                            : terms.empty() ? error
                                            : formula("%1 + (%2)").arg(error).arg(products(terms));
    return formula("%1 = f′(s)·%2 = %3·(%4) = %5")
        .arg(name)
        .arg(formula(rule))
        .arg(f.slope(trace.s(n)))
        .arg(numbers)
        .arg(delta);
}
} // namespace

void explainPropagation(Trace& trace, const State& state, const Wiring& wiring)
{
    const Network& network = state.network();
    const bool isSingle = wiring.order.size() == 1;
    explain::presentation(trace, state);
    for (const int layer : wiring.order) {
        if (isSingle)
            explain::sumAndOutput(trace, network, *trace.focus);
        else
            explain::layerForward(trace, network, layer);
    }
    for (auto layer = wiring.order.rbegin(); layer != wiring.order.rend(); ++layer) {
        if (trace.deltas[*layer].size() == 0)
            continue;
        const NeuronId n{*layer, trace.focus->layer == *layer ? trace.focus->index : 0};
        trace.lines.push_back(
            {Trace::Phase::Backward,
             isSingle ? Message::tr("Compare") : Message::tr("Back %1").arg(network.layers[*layer].name),
             deltaOf(trace, state, wiring, n), *layer});
    }
}

void explainDescent(Trace& trace, const State& state, const Network& before, double rate, Index place,
                    Index size)
{
    using namespace explain;
    if (place < size) {
        update(trace, words(Message::tr("Sample %1 of a batch of %2: the weights wait until it is full.")
                                .arg(place)
                                .arg(size)));
        return;
    }
    const NeuronId n = *trace.focus;
    const Layer& layer = before.layers[n.layer];
    std::vector<WeightId> wires = before.wiresInto(n);
    std::erase_if(wires, [&](WeightId wire) { return before.links[wire.link].frozen; });
    const auto over = [&](auto value) {
        return Vector(Vector::NullaryExpr(std::ssize(wires), [&](Index j) { return value(wires[j]); }));
    };
    const Vector change =
        over([&](WeightId wire) { return state.network().weight(wire) - before.weight(wire); });
    const Vector x = over(
        [&](WeightId wire) { return trace.signal.source(before.links[wire.link], trace.row)[wire.source]; });

    const Settings& settings = state.stage().settings;
    const std::string slope = layer.net == Layer::Net::Dot ? R"(δ \b{x})" : R"(δ (\b{w} − \b{x})/s)";
    std::string gradient = size > 1 ? "mean(" + slope + ")" : slope;
    if (settings["l1"] > 0 || settings["l2"] > 0) {
        gradient = "(" + gradient + (settings["l1"] > 0 ? R"( + λ_1 sign \b{w})" : "") +
                   (settings["l2"] > 0 ? R"( + λ_2 \b{w})" : "") + ")";
    }
    const std::string general = optimiserOf(settings).formula(gradient, settings);
    Message rule = formula(general);
    if (general == R"(−η δ \b{x})") // Only then do one sample's numbers make the whole change.
        rule = formula("%1 = −%2·%3·%4")
                   .arg(rule)
                   .arg(rate)
                   .arg(factor(trace.deltas[n.layer](n.index)))
                   .arg(inputTuple(x));

    Message text = formula(R"(Δ\b{w}%1 = %2 = %3)").arg(subscript(before, n)).arg(rule).arg(tuple(change));
    if (layer.learnsBias())
        text = formula("%1,   Δb = %2").arg(text).arg(state.network().weight({n}) - layer.bias(n.index));
    update(trace, text);
}

} // namespace nc::learning
