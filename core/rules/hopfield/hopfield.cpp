// Hopfield's storage: ΔW = η·p·pᵀ on the layer's link to itself. Recall is the rule `run`.
#include "core/rules/catalogue.h"
#include "core/rules/hopfield/recall.h"

namespace nc::learning {

namespace {
int freeSelfLink(const Network& network)
{
    const int layer = network.outputLayers().front();
    const auto found = std::ranges::find_if(network.links, [layer](const Link& link) {
        return link.from == layer && link.to == layer && !link.frozen;
    });
    return found == network.links.end() ? -1 : static_cast<int>(found - network.links.begin());
}

class HopfieldStorage : public Learner {
public:
    using Learner::Learner;

    void present(const Pass& pass, Trace* trace) override
    {
        Link& link = network.links[freeSelfLink(network)];
        for (Index position = pass.first; position < pass.last; ++position) {
            const auto p = data.x().row(pass.order[position]);
            link.weights.noalias() += pass.rate * p.transpose() * p;
        }
        if (!link.isFull()) // Absent wires, such as those of the diagonal, stay 0.
            link.weights = link.present.select(link.weights, 0);
        if (trace)
            describe(*trace, link.to, pass.order[pass.first], pass.rate);
    }

private:
    void describe(Trace& trace, int layer, Index sample, double rate)
    {
        using namespace explain;
        const Vector p = data.x().row(sample);
        trace.sample = sample;
        trace.signal = signal;
        trace.signal.y[layer].rowwise() = p;
        if (!trace.focus || trace.focus->layer != layer)
            trace.focus = NeuronId{layer, 0};
        const Index i = trace.focus->index;
        Vector change = rate * p(i) * p;
        for (WeightId wire{*trace.focus, freeSelfLink(network), 0}; wire.source < p.size(); ++wire.source) {
            if (!network.contains(wire) || network.isFrozen(wire))
                change(wire.source) = 0;
        }
        trace.lines.push_back(
            {Trace::Phase::Present, Message::tr("Present"), formula(R"(\b{p} = %1)").arg(inputTuple(p))});
        update(trace, formula(R"(Δ\b{w}_{%1} = η p_{%1} \b{p} = %2·%3·%4 → %5)")
                          .arg(i + 1)
                          .arg(rate)
                          .arg(factor(p(i)))
                          .arg(inputTuple(p))
                          .arg(tuple(change)));
    }
};

std::optional<Problem> checkHopfield(const Setup& setup, const Stage& stage)
{
    const Network& network = setup.network;
    const int layer = network.outputLayers().front();
    return Requirements(setup, stage)
        .that(freeSelfLink(network) >= 0,
              {Message::tr("Hopfield's rule needs a link from layer \"%1\" to itself that is not frozen.")
                   .arg(network.layers[layer].name),
               layer})
        .that(setup.data->x().cols() == network.layers[layer].size,
              {Message::tr("Each pattern needs one value for every neuron of layer \"%1\".")
                   .arg(network.layers[layer].name),
               layer})
        .dotProducts();
}

/// The share of a pattern's neurons that recall from the pattern itself gets wrong.
Rule::Loss recallLoss(const State& state, const Wiring& wiring)
{
    return [&x = state.data().x(), layer = wiring.outputs.front()](const Signals& signal, Index row,
                                                                   Index sample) {
        return (signal.y[layer].row(row).array() != x.row(sample).array()).cast<double>().mean();
    };
}

/// How many patterns are stored so far, and how many of those are stable.
Readings storedAndStable(const State& state)
{
    if (!isHopfield(state.network()))
        return {};
    const std::vector<Index> restless =
        unstableNeurons(state.network(), state.data().x()(storedRows(state), Eigen::all));
    return {.patterns = {{std::ssize(restless), std::ranges::count(restless, 0)}}};
}

std::vector<Message> unstablePatterns(const Observation& seen)
{
    const auto& counts = seen.history.back()->readings.patterns;
    if (!counts || counts->stable == counts->stored)
        return {};
    return {Message::tr("Stable patterns: %1 of %2. The rest are lost in the crosstalk between them.")
                .arg(counts->stable)
                .arg(counts->stored)};
}
} // namespace

Rule hopfield()
{
    return {.id = "hopfield",
            .title = Message::tr("Hopfield storage"),
            .formula = R"(ΔW = η \b{p}\b{p}^T)",
            .parameters = parametersWith({}, 1, 1),
            .geometry = Rule::Geometry::Dynamics,
            .capabilities = {Capability::StoresPatterns},
            .check = checkHopfield,
            .learner = make<HopfieldStorage>,
            .start = [](const Setup&, const Stage&, const Layer&) { return Start::ZeroWithoutSelf; },
            .scale = [](const Network&) { return Scale::None; },
            .lossTitle = Message::tr("Share recalled wrongly"),
            .loss = recallLoss,
            .remarks = unstablePatterns,
            .readings = storedAndStable};
}

} // namespace nc::learning
