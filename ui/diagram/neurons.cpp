#include "ui/diagram/neurons.h"

#include "core/learning/symbols.h"
#include "ui/text/translate.h"

namespace nc {

QString neuronLabel(const Network& network, NeuronId neuron)
{
    return '$' + markup(explain::outputSymbol(network, neuron)) + '$';
}

Typeset nameWithin(const Network& network, NeuronId neuron, double type)
{
    return elided(neuronLabel(network, neuron), {type}, 6 * type);
}

QString neuronSymbol(const QString& letter, const Network& network, NeuronId neuron)
{
    return '$' + letter + markup(explain::subscript(network, neuron)) + '$';
}

QString layerLabel(const Layer& layer)
{
    const QString name = escaped(layer.name);
    return name.size() == 1 ? '$' + name + '$' : name;
}

double shadeOf(const Activation& f, double y)
{
    const Range range = f.range();
    return range.low == 0 && range.high == 1 && !f.isOfLayer() ? 2 * y - 1 : y;
}

} // namespace nc
