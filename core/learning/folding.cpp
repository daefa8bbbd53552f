#include "core/learning/folding.h"

#include <algorithm>
#include <numeric>

namespace nc::explain {

namespace {
constexpr Index mostUnfolded = 5;
constexpr Index shownInFold = 3;

/// The places of the largest few, in their own order. Zeros are never among them.
std::vector<Index> largestOf(const Vector& values)
{
    std::vector<Index> places(values.size());
    std::iota(places.begin(), places.end(), 0);
    std::erase_if(places, [&](Index i) { return !(std::abs(values(i)) > 0); });
    const auto last = places.begin() + std::min(shownInFold, std::ssize(places));
    // Sizes that differ only by rounding count as equal.
    std::ranges::partial_sort(
        places, last, {}, [&](Index i) { return std::pair(static_cast<float>(-std::abs(values(i))), i); });
    places.erase(last, places.end());
    std::ranges::sort(places);
    return places;
}

Message wholeTuple(const Vector& values)
{
    std::vector<Message> parts;
    parts.reserve(values.size());
    for (const double value : values)
        parts.push_back(formula("%1").arg(value));
    return formula("(%1)").arg(joined(parts, "%,"));
}

Message signedTerm(const Term& term, bool isFirst)
{
    const double shown = isFirst ? term.weight : std::abs(term.weight);
    const Message signal = formula(term.isInput ? R"(\a{%1})" : "%1").arg(factor(term.signal));
    Message product = term.wire.isBias() ? formula("%1").arg(shown) : formula("%1·%2").arg(shown).arg(signal);
    return formula(isFirst           ? "%1"
                   : term.weight < 0 ? "− %1"
                                     : "+ %1")
        .arg(tiedTo(term.wire, std::move(product)));
}

Message allProducts(const std::vector<Term>& terms)
{
    std::vector<Message> parts;
    parts.reserve(terms.size());
    for (const Term& term : terms)
        parts.push_back(signedTerm(term, parts.empty()));
    return parts.empty() ? formula("0") : joined(parts, " ");
}
} // namespace

Message factor(double value)
{
    return formula(value < 0 ? "(%1)" : "%1").arg(value);
}

Message tuple(const Vector& values)
{
    return tuple(values, values);
}

Message tuple(const Vector& values, const Vector& importance)
{
    if (values.size() == 1)
        return factor(values(0));
    if (values.size() <= mostUnfolded)
        return wholeTuple(values);
    const std::vector<Index> places = largestOf(importance);
    const bool areFirst = !places.empty() && places.back() + 1 == std::ssize(places);
    std::vector<Message> parts;
    parts.reserve(places.size());
    for (const Index i : places)
        parts.push_back(formula(areFirst ? "%1" : R"(%1_{[%2]})").arg(values(i)).arg(i + 1));
    return Message::folded(parts.empty() ? formula(R"(\b{0})") : formula("(%1%,…)").arg(joined(parts, "%,")),
                           [values] { return wholeTuple(values); });
}

Message tiedTo(WeightId wire, Message text)
{
    return formula(R"(\w{%1,%2,%3,%4}{%5})")
        .arg(wire.neuron.layer)
        .arg(wire.neuron.index)
        .arg(wire.link)
        .arg(wire.source)
        .arg(std::move(text));
}

Message tiedTo(NeuronId neuron, Message text)
{
    return formula(R"(\w{%1,%2}{%3})").arg(neuron.layer).arg(neuron.index).arg(std::move(text));
}

Message products(const std::vector<Term>& terms)
{
    const bool hasBias = !terms.empty() && terms.back().wire.isBias();
    const Index count = std::ssize(terms) - (hasBias ? 1 : 0);
    if (count <= mostUnfolded)
        return allProducts(terms);
    Vector rest = Vector::NullaryExpr(count, [&](Index i) { return terms[i].weight * terms[i].signal; });
    std::vector<Message> parts;
    for (const Index i : largestOf(rest)) {
        parts.push_back(signedTerm(terms[i], parts.empty()));
        rest(i) = 0;
    }
    const Message others = parts.empty() ? Message::tr("%n term(s)", nullptr, count)
                                         : Message::tr("%n more", nullptr, count - std::ssize(parts));
    parts.push_back(
        formula(parts.empty() ? R"([\t{%1:} %2])" : R"(+ [\t{%1:} %2])").arg(others).arg(rest.sum()));
    if (hasBias)
        parts.push_back(signedTerm(terms.back(), false));
    return Message::folded(joined(parts, " "), [terms] { return allProducts(terms); });
}

bool canListEveryRow(const Network& network)
{
    constexpr Index mostWeights = 3000;
    return network.weightCount() <= mostWeights;
}

Message rowsOf(const Network& network, NeuronId shown, const std::function<Message(NeuronId)>& row)
{
    constexpr Index mostNeuronsUnfolded = 4;
    const Index size = network.layers[shown.layer].size;
    if (size == 1 || !canListEveryRow(network))
        return row(shown);
    const auto all = [row, size, layer = shown.layer] {
        std::vector<Message> rows;
        rows.reserve(size);
        for (Index i = 0; i < size; ++i)
            rows.push_back(row({layer, i}));
        return joined(rows, "\n");
    };
    Index neurons = 0;
    for (const Layer& layer : network.layers)
        neurons += layer.isInput() ? 0 : layer.size;
    return neurons <= mostNeuronsUnfolded && size <= 2 ? all() : Message::folded(row(shown), all);
}

} // namespace nc::explain
