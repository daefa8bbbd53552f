// The gradient of one weight as a product of derivatives, from the loss back to the weight.

#include "core/learning/explain.h"
#include "core/network/link_kind.h"
#include "core/rules/gradient/explanation.h"

namespace nc {

namespace {
/// One derivative of the chain, and what it belongs to in the diagram.
struct ChainFactor {
    Message of;
    Message by;
    Message value;
    std::optional<std::variant<NeuronId, WeightId>> part;
};

/// Of the neuron's weights that learn, the one whose signal is strongest.
std::optional<WeightId> strongestWire(const DescentStep& step, NeuronId neuron)
{
    const Network& network = step.network();
    std::vector<WeightId> wires = network.wiresInto(neuron);
    std::erase_if(wires, [&](WeightId wire) {
        const Link& link = network.links[wire.link];
        return network.isFrozen(wire) || &network.kindOf(link) != &links::dense();
    });
    const auto found =
        std::ranges::max_element(wires, {}, [&](WeightId wire) { return std::abs(step.signalOn(wire)); });
    return found == wires.end() ? std::nullopt : std::optional(*found);
}

/// From a weight toward the loss, for as long as there is a single way.
std::vector<ChainFactor> chainFrom(const DescentStep& step, WeightId wire, std::vector<WeightId>& path)
{
    using namespace explain;
    constexpr std::size_t longestPath = 5;
    const Network& network = step.network();
    const Message loss = formula("E");
    const auto sumOf = [&](NeuronId n) { return formula("s%1").arg(subscript(network, n)); };
    std::vector<ChainFactor> chain{
        {sumOf(wire.neuron), weightSymbol(network, wire), factor(step.signalOn(wire)), wire}};
    for (path = {wire};;) {
        const NeuronId n = path.back().neuron;
        if (!step.hasPlainDelta(n) || path.size() == longestPath) {
            chain.push_back({loss, sumOf(n), factor(step.delta(n)), n});
            return chain;
        }
        const Message output = outputSymbol(network, n);
        chain.push_back(
            {output, sumOf(n), factor(network.layers[n.layer].activation->slope(step.trace.s(n))), n});
        const std::vector<Term> terms = step.termsBack(n);
        const std::optional<double> e = step.error(n);
        for (const Term& term : terms)
            path.push_back(term.wire);
        if (e || terms.size() != 1 || network.links[terms[0].wire.link].delayed) {
            const Message value =
                terms.empty()
                    ? factor(-e.value_or(0))
                    : formula(e ? "(%1 − %2)" : "(%1)").arg(products(terms)).arg(factor(e.value_or(0)));
            chain.push_back({loss, output, value}); // The terms of a sum are tied to their own wires.
            return chain;
        }
        chain.push_back({sumOf(terms[0].wire.neuron), output, factor(terms[0].weight), terms[0].wire});
    }
}
} // namespace

void explainChainRule(Trace& trace, const DescentStep& step)
{
    using namespace explain;
    const std::optional<WeightId> wire = strongestWire(step, *trace.focus);
    if (!wire || step.wiring.order.size() == 1)
        return;
    Trace::Line line{Trace::Phase::Backward, Message::tr("Chain rule"), {}, wire->neuron.layer};
    std::vector<Message> derivatives;
    std::vector<Message> values;
    for (const ChainFactor& each : chainFrom(step, *wire, line.path)) {
        const auto tied = [&](const Message& text) {
            return each.part ? std::visit([&](auto part) { return tiedTo(part, text); }, *each.part) : text;
        };
        derivatives.insert(derivatives.begin(),
                           tied(formula(R"(\frac{∂%1}{∂%2})").arg(each.of).arg(each.by)));
        values.insert(values.begin(), tied(each.value));
    }
    line.formula = formula(R"(\frac{∂E}{∂%1} = %2 = %3 = %4)")
                       .arg(weightSymbol(step.network(), *wire))
                       .arg(joined(derivatives, " · "))
                       .arg(joined(values, " · "))
                       .arg(step.delta(wire->neuron) * step.signalOn(*wire));
    trace.lines.push_back(std::move(line));
}

} // namespace nc
