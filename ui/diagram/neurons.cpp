#include "ui/diagram/neurons.h"

#include "ui/text/translate.h"

namespace nc {

QString neuronLabel(const Network& network, NeuronId neuron)
{
    const Layer& layer = network.layers[neuron.layer];
    const QString name = escaped(layer.name);
    const QString index = layer.size > 1 ? QString("_{%1}").arg(neuron.index + 1) : QString();
    return name.size() == 1 ? '$' + name + index + '$' : name + (index.isEmpty() ? index : '$' + index + '$');
}

double shadeOf(const Activation& f, double y)
{
    const Range range = f.range();
    return range.low == 0 && range.high == 1 && !f.isOfLayer() ? 2 * y - 1 : y;
}

} // namespace nc
