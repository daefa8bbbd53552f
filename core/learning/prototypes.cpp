#include "core/learning/prototypes.h"

#include "core/base/extremes.h"

namespace nc::learning {

double squaredDistanceToInput(const Network& network, const Wiring& wiring, const Signals& signal,
                              NeuronId neuron, Index row)
{
    double sum = 0;
    for (const int k : wiring.incoming[neuron.layer]) {
        if (const Link& link = network.links[k]; !link.frozen)
            sum += squaredDistance(signal.source(link, row), link.block(), neuron.index, link.weights.cols());
    }
    return sum;
}

Index bestMatch(const Layer& layer, const Eigen::Ref<const Vector>& s)
{
    return placeOf(layer.net == Layer::Net::Distance ? Extreme::Smallest : Extreme::Largest,
                   {s.data(), s.data() + s.size()});
}

Rule::Loss quantisationLoss(const State& state, const Wiring& wiring)
{
    const int layer = state.stage().layersIn(state.network()).back();
    return [&network = state.network(), &wiring, layer](const Signals& signal, Index row, Index) {
        const NeuronId winner{layer, bestMatch(network.layers[layer], signal.s[layer].row(row))};
        return squaredDistanceToInput(network, wiring, signal, winner, row);
    };
}

Scale scaleForMatching(const Network& network)
{
    const bool byDistance = std::ranges::count(network.layers, Layer::Net::Distance, &Layer::net) > 0;
    return byDistance ? Scale::Standardise : Scale::Unit;
}

void explainWinner(Trace& trace, const Network& network, NeuronId winner)
{
    using namespace explain;
    Message why = network.layers[winner.layer].net == Layer::Net::Distance
                      ? Message::tr("neuron %1 is the nearest")
                      : Message::tr("neuron %1 has the largest sum");
    const Vector s =
        trace.signal.s[winner.layer].row(trace.row); // A long list shows the winner and its nearest rivals.
    trace.lines.back().label = Message::tr("Compete");
    trace.lines.back().formula = formula(R"(\b{s} = %1:  %2)")
                                     .arg(tuple(s, 1 / (1 + (s.array() - s(winner.index)).abs())))
                                     .arg(words(std::move(why).arg(winner.index + 1)));
}

} // namespace nc::learning
