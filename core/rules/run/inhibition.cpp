#include "core/rules/run/inhibition.h"

namespace nc {

namespace {
Matrix rivalWeights(Index size, double epsilon)
{
    Matrix weights = Matrix::Constant(size, size, 0 - epsilon);
    weights.diagonal().setOnes();
    return weights;
}

Matrix surroundWeights(const Link& link, double epsilon)
{
    Matrix weights = link.present.select(rivalWeights(link.weights.rows(), epsilon), 0);
    for (Index i = 0; i < weights.rows(); ++i)
        weights(i, i) = 1 + epsilon * static_cast<double>(link.present.row(i).count() - 1);
    return weights;
}
} // namespace

std::optional<Maxnet> Maxnet::in(const Network& network)
{
    const std::vector<int> outputs = network.outputLayers();
    if (outputs.size() != 1)
        return std::nullopt;
    const Layer& layer = network.layers[outputs[0]];
    if (layer.size < 2 || layer.activation != Activation("semilinear") || layer.net != Layer::Net::Dot ||
        layer.update != Layer::Update::Simultaneous || !layer.bias.isZero(0)) {
        return std::nullopt;
    }
    Maxnet found{.layer = outputs[0], .link = -1, .size = layer.size};
    for (int k = 0; k < network.linkCount(); ++k) {
        const Link& link = network.links[k];
        if (link.to != found.layer)
            continue;
        int& role = link.once ? found.feed : found.link;
        if (role >= 0 || (!link.once && (link.from != link.to || !link.delayed)))
            return std::nullopt;
        role = k;
    }
    if (found.link < 0)
        return std::nullopt;
    const Matrix& weights = network.links[found.link].weights;
    found.epsilon = -weights(0, 1);
    if (found.epsilon > 0 && weights == rivalWeights(layer.size, found.epsilon))
        return found;
    return std::nullopt;
}

void Maxnet::setEpsilon(Network& network, double value) const
{
    network.links[link].weights = rivalWeights(size, value);
}

std::vector<Index> leadersOf(const Vector& outputs)
{
    const double largest = outputs.maxCoeff();
    std::vector<Index> leaders;
    for (Index i = 0; i < outputs.size() && largest > 0; ++i) {
        if (outputs(i) >= largest * (1 - 1e-11))
            leaders.push_back(i);
    }
    return leaders;
}

std::optional<Surround> Surround::in(const Network& network)
{
    if (network.layerCount() != 2 || network.linkCount() != 1)
        return std::nullopt;
    const Link& link = network.links[0];
    const Layer& layer = network.layers[link.to];
    if (!network.layers[link.from].isInput() || layer.isInput() || !layer.lattice || link.delayed ||
        link.isFull() || link.weights.cols() != layer.size || !link.present.matrix().diagonal().all()) {
        return std::nullopt;
    }
    const double epsilon = 0 - std::min(link.weights.minCoeff(), 0.0);
    return Surround{link.to, link.weights.isApprox(surroundWeights(link, epsilon)) ? epsilon : notANumber};
}

void Surround::setEpsilon(Network& network, double value) const
{
    network.links[0].weights = surroundWeights(network.links[0], value);
}

} // namespace nc
