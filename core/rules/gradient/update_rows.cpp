// Each neuron's change of weights, in the terms of the optimiser that made it.

#include "core/learning/explain.h"
#include "core/rules/gradient/explanation.h"
#include "core/rules/gradient/optimiser.h"

#include <ranges>

namespace nc {

namespace {
std::vector<WeightId> freeWiresInto(const Network& network, NeuronId neuron)
{
    std::vector<WeightId> wires = network.wiresInto(neuron);
    std::erase_if(wires, [&](WeightId wire) { return network.isFrozen(wire); });
    return wires;
}

/// g for a neuron's weights, in symbols.
Message gradientSymbol(const DescentStep& step, NeuronId n)
{
    using namespace explain;
    const Network& network = step.network();
    const Settings& settings = step.before.stage().settings;
    std::string text = network.layers[n.layer].net == Layer::Net::Dot ? "δ%1 %2" : R"(δ%1 (\b{w} − %2)/s)";
    if (step.batchSize > 1)
        text = "mean(" + text + ")";
    if (settings["l1"] > 0 || settings["l2"] > 0) {
        text = "(" + text + (settings["l1"] > 0 ? R"( + λ_1 sign \b{w})" : "") +
               (settings["l2"] > 0 ? R"( + λ_2 \b{w})" : "") + ")";
    }
    return formula(text).arg(subscript(network, n)).arg(sourceSymbol(network, n.layer));
}

UpdateNumbers numbersOf(const DescentStep& step, const std::vector<WeightId>& weights)
{
    using namespace explain;
    const auto over = [weights](auto value) {
        return Vector(Vector::NullaryExpr(std::ssize(weights), [&](Index j) { return value(weights[j]); }));
    };
    const auto memoryOf = [over](const State& state) {
        return [over, &state](const std::string& name) {
            return over([&](WeightId weight) { return rememberedOf(state, name, weight); });
        };
    };
    UpdateNumbers numbers{
        .state = step.after,
        .rate = step.rate,
        .change = over([&](WeightId w) { return step.after.network().weight(w) - step.network().weight(w); }),
        .before = memoryOf(step.before),
        .after = memoryOf(step.after)};
    // Only then do one sample's numbers make the whole gradient.
    const NeuronId n = weights.front().neuron;
    const Settings& settings = step.before.stage().settings;
    if (step.batchSize == 1 && settings["l1"] == 0 && settings["l2"] == 0 && !weights.front().isBias() &&
        step.network().layers[n.layer].net == Layer::Net::Dot) {
        const Vector x = over([&](WeightId wire) { return step.signalOn(wire); });
        const bool isInput = step.network().layers[step.network().links[weights.front().link].from].isInput();
        numbers.gradient =
            formula("%1·%2").arg(factor(step.delta(n))).arg(isInput ? inputTuple(x) : tuple(x));
    }
    return numbers;
}

Message updateOf(const DescentStep& step, NeuronId n)
{
    using namespace explain;
    const Network& network = step.network();
    const Settings& settings = step.before.stage().settings;
    const OptimiserKind& optimiser = optimiserOf(settings);
    std::vector<Message> parts;
    const auto add = [&](Message head, const std::vector<WeightId>& weights) {
        const UpdateNumbers numbers = numbersOf(step, weights);
        const Message terms = optimiser.numbers ? optimiser.numbers(numbers) : Message();
        parts.push_back(
            formula(terms.empty() ? "%1 = %3" : "%1 = %2 = %3")
                .arg(std::move(head))
                .arg(terms)
                .arg(weights.size() == 1 ? formula("%1").arg(numbers.change(0)) : tuple(numbers.change)));
    };
    if (const std::vector<WeightId> wires = freeWiresInto(network, n); !wires.empty())
        add(formula(R"(Δ\b{w}%1 = %2)")
                .arg(subscript(network, n))
                .arg(optimiser.formula(gradientSymbol(step, n), settings)),
            wires);
    if (network.learnsBias(n))
        add(tiedTo(WeightId{n}, formula("Δb%1").arg(subscript(network, n))), {{n}});
    return parts.empty() ? words(Message::tr("Its weights are frozen.")) : joined(parts, ",   ");
}
} // namespace

void explainUpdates(Trace& trace, const SharedStep& step)
{
    using namespace explain;
    const Network& network = step->network();
    const Settings& settings = step->before.stage().settings;
    const OptimiserKind& optimiser = optimiserOf(settings);
    const Message gradient = gradientSymbol(*step, *trace.focus);
    const std::size_t first = trace.lines.size();
    if (step->place < step->batchSize) {
        update(trace, formula(R"(%1 Δ\b{w}%2 = %3)")
                          .arg(words(Message::tr("Sample %1 of a batch of %2. When it is full,")
                                         .arg(step->place)
                                         .arg(step->batchSize)))
                          .arg(subscript(network, *trace.focus))
                          .arg(optimiser.formula(gradient, settings)));
    } else {
        const std::vector<int> trained = step->before.stage().layersIn(network);
        for (const int layer : step->wiring.order | std::views::reverse) {
            if (std::ranges::count(trained, layer) > 0)
                trace.lines.push_back({Trace::Phase::Update,
                                       step->wiring.order.size() == 1
                                           ? Message::tr("Update")
                                           : Message::tr("Update %1").arg(network.layers[layer].name),
                                       rowsOf(network, shownIn(trace, layer),
                                              [step](NeuronId n) { return updateOf(*step, n); }),
                                       layer});
        }
    }
    if (optimiser.definitions && trace.lines.size() > first)
        trace.lines[first].formula =
            formula("%1\n%2").arg(trace.lines[first].formula).arg(optimiser.definitions(gradient));
}

} // namespace nc
