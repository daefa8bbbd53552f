#include "core/learning/explain.h"

#include "core/learning/evaluation.h"

namespace nc::explain {

namespace {
constexpr Index mostShown = 7;

/// The first few and the last of `count` items, with `gap` for the rest.
std::vector<Message> abridged(Index count, const std::function<Message(Index)>& item, const std::string& gap)
{
    std::vector<Message> parts;
    parts.reserve(mostShown);
    const Index leading = count <= mostShown ? count : mostShown - 4;
    for (Index i = 0; i < leading; ++i)
        parts.push_back(item(i));
    if (leading < count) {
        parts.push_back(formula(gap));
        parts.push_back(item(count - 1));
    }
    return parts;
}

Message accented(Message text)
{
    return formula(R"(\a{%1})").arg(std::move(text));
}

Message tiedTo(WeightId id, Message text)
{
    return formula(R"(\w{%1,%2,%3,%4}{%5})")
        .arg(id.neuron.layer)
        .arg(id.neuron.index)
        .arg(id.link)
        .arg(id.source)
        .arg(std::move(text));
}

Message signedTerm(const Term& term, bool isFirst)
{
    const double shown = isFirst ? term.weight : std::abs(term.weight);
    const Message signal = term.isInput ? accented(factor(term.signal)) : factor(term.signal);
    Message product = term.wire.isBias() ? formula("%1").arg(shown) : formula("%1·%2").arg(shown).arg(signal);
    return formula(isFirst           ? "%1"
                   : term.weight < 0 ? "− %1"
                                     : "+ %1")
        .arg(tiedTo(term.wire, std::move(product)));
}

/// Whether their names say more than the output itself does.
bool areOwnClasses(const std::vector<std::string>& names)
{
    return !names.empty() && names != std::vector<std::string>{"0", "1"};
}

Message outputOf(const Trace& trace, const Network& network, NeuronId neuron)
{
    const Layer& layer = network.layers[neuron.layer];
    if (layer.activation->isOfLayer()) {
        return formula(R"(\b{y} = f%1 = %2)")
            .arg(formula(layer.size > 1 ? "%1" : "(%1)")
                     .arg(tuple(trace.signal.s[neuron.layer].row(trace.row))))
            .arg(tuple(trace.signal.y[neuron.layer].row(trace.row)));
    }
    return formula("y%1 = f(%2) = %3")
        .arg(subscript(network, neuron))
        .arg(trace.s(neuron))
        .arg(trace.y(neuron));
}
} // namespace

Message factor(double value)
{
    return formula(value < 0 ? "(%1)" : "%1").arg(value);
}

Message tuple(const Vector& values)
{
    if (values.size() == 1)
        return factor(values(0));
    const auto number = [&](Index i) { return formula("%1").arg(values(i)); };
    return formula("(%1)").arg(joined(abridged(values.size(), number, "…"), ", "));
}

Message inputTuple(const Vector& values)
{
    return accented(tuple(values));
}

Message words(Message text)
{
    return formula(R"(\t{%1})").arg(std::move(text));
}

Message subscript(const Network& network, NeuronId neuron)
{
    return network.layers[neuron.layer].size == 1 ? Message() : formula("_{%1}").arg(neuron.index + 1);
}

Message products(const std::vector<Term>& terms)
{
    if (terms.empty())
        return formula("0");
    return joined(
        abridged(std::ssize(terms), [&](Index i) { return signedTerm(terms[i], i == 0); }, "+ …"), " ");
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
        return formula(R"(s%1 = ‖\b{x} − \b{w}%1‖ = ‖%2 − %3‖ = %4)")
            .arg(index)
            .arg(inputTuple(column(&Term::signal)))
            .arg(tuple(column(&Term::weight)))
            .arg(trace.s(neuron));
    }
    if (layer.hasBias())
        terms.push_back({{neuron}, layer.bias(neuron.index)});
    return formula(layer.hasBias() ? R"(s%1 = \b{w}%1·\b{x} + b%1 = %2 = %3)"
                                   : R"(s%1 = \b{w}%1·\b{x} = %2 = %3)")
        .arg(index)
        .arg(products(terms))
        .arg(trace.s(neuron));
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
    Message text = withSource(formula(R"(\b{x} = %1)").arg(inputTuple(data.x().row(trace.sample))), dataset,
                              dataset.inputs.row(trace.sample));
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
    const NeuronId neuron{layer, trace.focus && trace.focus->layer == layer ? trace.focus->index : 0};
    trace.lines.push_back(
        {Trace::Phase::Output, Message::tr("Forward %1").arg(network.layers[layer].name),
         formula("%1,   %2").arg(sum(trace, network, neuron)).arg(outputOf(trace, network, neuron)), layer});
}

void update(Trace& trace, Message formula)
{
    trace.lines.push_back({Trace::Phase::Update, Message::tr("Update"), std::move(formula)});
}

void weightChange(Trace& trace, const Network& network, const std::string& rule, Message numbers,
                  const Vector& before, const Vector& after)
{
    update(trace, formula(R"(Δ\b{w}%1 = %2 = %3 = %4)")
                      .arg(subscript(network, *trace.focus))
                      .arg(formula(rule))
                      .arg(std::move(numbers))
                      .arg(tuple(after - before)));
}

} // namespace nc::explain
