#include "core/learning/explain.h"

#include "core/learning/evaluation.h"

namespace nc::explain {

namespace {
/// Whether their names say more than the output itself does.
bool areOwnClasses(const std::vector<std::string>& names)
{
    return !names.empty() && names != std::vector<std::string>{"0", "1"};
}

Message outputOf(const Trace& trace, const Network& network, NeuronId neuron)
{
    const Layer& layer = network.layers[neuron.layer];
    if (layer.activation->isOfLayer()) {
        return formula("%3 = f%1 = %2")
            .arg(formula(layer.size > 1 ? "%1" : "(%1)")
                     .arg(tuple(trace.signal.s[neuron.layer].row(trace.row),
                                trace.signal.y[neuron.layer].row(trace.row))))
            .arg(tuple(trace.signal.y[neuron.layer].row(trace.row)))
            .arg(outputSymbol(network, neuron.layer));
    }
    return formula("%1 = f(%2) = %3")
        .arg(tiedTo(neuron, outputSymbol(network, neuron)))
        .arg(trace.s(neuron))
        .arg(trace.y(neuron));
}
} // namespace

Message inputTuple(const Vector& values)
{
    return formula(R"(\a{%1})").arg(tuple(values));
}

Message words(Message text)
{
    return formula(R"(\t{%1})").arg(std::move(text));
}

NeuronId shownIn(const Trace& trace, int layer)
{
    return {layer, trace.focus && trace.focus->layer == layer ? trace.focus->index : 0};
}

Message sum(const Trace& trace, const Network& network, NeuronId neuron)
{
    const Layer& layer = network.layers[neuron.layer];
    std::vector<Term> terms;
    for (int k = 0; k < network.linkCount(); ++k) {
        const Link& link = network.links[k];
        if (link.to != neuron.layer || (link.once && !trace.signal.firstTick))
            continue;
        for (const auto& [row, column, source] : network.kindOf(link).terms(link.block(), neuron.index)) {
            terms.push_back({{neuron, k, source},
                             link.weights(row, column),
                             trace.signal.source(link, trace.row)[source],
                             network.layers[link.from].isInput()});
        }
    }
    const Message index = subscript(network, neuron);
    if (layer.net == Layer::Net::Distance) {
        const auto column = [&](double Term::* part) {
            return Vector(Vector::NullaryExpr(std::ssize(terms), [&](Index j) { return terms[j].*part; }));
        };
        return formula(R"(s%1 = ‖%5 − \b{w}%1‖ = ‖%2 − %3‖ = %4)")
            .arg(index)
            .arg(inputTuple(column(&Term::signal)))
            .arg(tuple(column(&Term::weight)))
            .arg(trace.s(neuron))
            .arg(sourceSymbol(network, neuron.layer));
    }
    if (layer.hasBias())
        terms.push_back({{neuron}, layer.bias(neuron.index)});
    return formula(layer.hasBias() ? R"(s%1 = \b{w}%1·%4 + b%1 = %2 = %3)" : R"(s%1 = \b{w}%1·%4 = %2 = %3)")
        .arg(index)
        .arg(products(terms))
        .arg(trace.s(neuron))
        .arg(sourceSymbol(network, neuron.layer));
}

Message withSource(Message prepared, const Dataset& dataset, const Vector& row)
{
    if (dataset.scale == Scale::None && dataset.features.empty())
        return prepared;
    Message how = dataset.scale == Scale::Standardise ? Message::tr("standardised from")
                  : dataset.scale == Scale::Unit      ? Message::tr("scaled to length 1 from")
                                                      : Message::tr("made from");
    return formula("%1  %2 %3").arg(std::move(prepared)).arg(words(std::move(how))).arg(tuple(row));
}

void presentation(Trace& trace, const State& state)
{
    const Samples& data = state.data();
    const Dataset& dataset = data.dataset();
    Message text = withSource(data.x().cols() == 1
                                  ? formula(R"(\b{x} = \a{%1})").arg(data.x()(trace.sample, 0))
                                  : formula(R"(\b{x} = %1)").arg(inputTuple(data.x().row(trace.sample))),
                              dataset, dataset.inputs.row(trace.sample));
    if (targetsFit(state.setup)) {
        text = data.d().cols() == 1
                   ? formula("%1,   d = %2").arg(text).arg(data.d()(trace.sample, 0))
                   : formula(R"(%1,   \b{d} = %2)").arg(text).arg(tuple(data.d().row(trace.sample)));
        if (dataset.standardisesTargets) {
            text = formula("%1  %2 %3")
                       .arg(text)
                       .arg(words(Message::tr("from")))
                       .arg(tuple(dataset.targets.row(trace.sample)));
        }
    }
    trace.lines.push_back({Trace::Phase::Present, Message::tr("Present"), text});
}

void answer(Trace& trace, const State& state, const Vector& outputs)
{
    const Samples& data = state.data();
    const Dataset& dataset = data.dataset();
    if (!targetsFit(state.setup))
        return;
    Message text;
    if (const Scaling& scaling = dataset.targetScaling; scaling.size() > 0) {
        text = formula("%1·%2 + %3 = %4")
                   .arg(tuple(outputs))
                   .arg(tuple(scaling.divisor))
                   .arg(tuple(scaling.offset))
                   .arg(tuple(data.inOwnUnits(outputs)));
    } else if (areOwnClasses(dataset.classNames)) {
        const int label = classOf(outputs, data.codes(), hasStepOutputs(state.network()));
        text = words(label < 0 ? Message::tr("no class") : formula("%1").arg(dataset.classNames[label]));
    }
    if (!text.empty())
        trace.lines.push_back({Trace::Phase::Compare, Message::tr("Answer"), text});
}

void sumAndOutput(Trace& trace, const Network& network, NeuronId neuron)
{
    const bool isDistance = network.layers[neuron.layer].net == Layer::Net::Distance;
    trace.lines.push_back({Trace::Phase::Sum, isDistance ? Message::tr("Distance") : Message::tr("Sum"),
                           sum(trace, network, neuron), neuron.layer});
    trace.lines.push_back(
        {Trace::Phase::Output, Message::tr("Output"), outputOf(trace, network, neuron), neuron.layer});
}

void layerForward(Trace& trace, const Network& network, int layer)
{
    const auto row = [step = keptForRows(network, trace), net = keptForRows(network, network)](NeuronId n) {
        const Layer& own = net->layers[n.layer];
        // A function of the whole layer is applied once, after its sums.
        const bool waits = own.activation->isOfLayer() && n != shownIn(*step, n.layer);
        return waits ? sum(*step, *net, n)
                     : formula("%1,   %2").arg(sum(*step, *net, n)).arg(outputOf(*step, *net, n));
    };
    const NeuronId shown = shownIn(trace, layer);
    const bool takesTurns = network.layers[layer].update != Layer::Update::Simultaneous;
    trace.lines.push_back({Trace::Phase::Output, Message::tr("Forward %1").arg(layerInProse(network, layer)),
                           takesTurns ? row(shown) : rowsOf(network, shown, row), layer});
}

void update(Trace& trace, Message formula)
{
    trace.lines.push_back({Trace::Phase::Update, Message::tr("Update"), std::move(formula)});
}

void weightChange(Trace& trace, const Network& network, std::string rule, Message numbers,
                  const Vector& before, const Vector& after)
{
    constexpr std::string_view input = R"(\b{x})";
    rule.replace(rule.find(input), input.size(), "%1");
    update(trace, formula(R"(Δ\b{w}%1 = %2 = %3 = %4)")
                      .arg(subscript(network, *trace.focus))
                      .arg(formula(rule).arg(sourceSymbol(network, trace.focus->layer)))
                      .arg(std::move(numbers))
                      .arg(tuple(after - before)));
}

} // namespace nc::explain
