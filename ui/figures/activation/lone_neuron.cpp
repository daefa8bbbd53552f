#include "ui/figures/activation/lone_neuron.h"

#include "core/learning/rule.h"
#include "core/network/forward.h"
#include "ui/figures/parts/neuron_lines.h"

namespace nc {

bool LoneNeuron::suits(const Scene& scene)
{
    const Network& network = scene.network();
    if (scene.snapshot->rule().learns || scene.snapshot->problem || network.inputSize() > mostInputs)
        return false;
    Index neurons = 0;
    for (int layer = 0; layer < network.layerCount(); ++layer) {
        if (network.layers[layer].isInput())
            continue;
        const int link = soleInputLink(network, layer);
        if (link < 0 || !network.links[link].isFull())
            return false;
        neurons += network.layers[layer].size;
    }
    return neurons > 0 && neurons <= mostNeurons;
}

std::vector<LoneNeuron> LoneNeuron::allOf(const Scene& scene)
{
    std::vector<LoneNeuron> neurons;
    for (int index = 0; index < scene.network().layerCount(); ++index) {
        const Layer& layer = scene.network().layers[index];
        for (Index i = 0; !layer.isInput() && i < layer.size; ++i)
            neurons.emplace_back(scene, NeuronId{index, i});
    }
    return neurons;
}

LoneNeuron::LoneNeuron(const Scene& scene, std::optional<NeuronId> neuron)
    : state(scene.snapshot->state), id(neuron ? *neuron : *scene.focus()),
      link(soleInputLink(scene.network(), id.layer)), f(*scene.network().layers[id.layer].activation),
      isRadial(scene.network().layers[id.layer].net == Layer::Net::Distance), x(state->setup.probe.input),
      w(scene.network().weightsInto(id))
{
    const Network& network = scene.network();
    if (x.size() != w.size())
        x = Vector::Zero(w.size());
    if (network.layers[id.layer].hasBias())
        b = network.weight({id});
    const Signals signal = respond(network, Wiring(network), x);
    s = signal.s[id.layer](1, id.index);
    y = (scene.next() && f.isStep() && s == 0 ? scene.next()->y(id) // It may be the previous output.
                                              : signal.y[id.layer](1, id.index));
}

Eigen::VectorXd LoneNeuron::outputsAt(const Matrix& inputs) const
{
    const Network& network = state->network();
    return respond(network, Wiring(network), inputs).y[id.layer].col(id.index).tail(inputs.rows());
}

Matrix LoneNeuron::alongFirstInput(const Eigen::VectorXd& values) const
{
    Matrix inputs = x.replicate(values.size(), 1);
    inputs.col(0) = values;
    return inputs;
}

void LoneNeuron::setInput(Draft& draft, Index input, double value) const
{
    Vector& probe = draft.setup.probe.input;
    if (probe.size() != x.size())
        probe = x;
    probe(input) = value;
}

void LoneNeuron::setSum(Draft& draft, double sum) const
{
    Vector moved;
    if (isRadial)
        moved = w + (s > 0 ? Vector((x - w) / s) : Vector(Vector::Unit(x.size(), 0))) * std::max(sum, 0.0);
    else if (x.size() == 1)
        moved = Vector::Constant(1, (sum - b.value_or(0)) / w(0));
    else
        moved = x + w * ((sum - s) / w.squaredNorm());
    if (moved.allFinite())
        draft.setup.probe.input = moved;
}

QString indexedSymbol(const QString& letter, Index index, Index count)
{
    return count == 1 ? letter : letter + '_' + QString::number(index + 1);
}

} // namespace nc
