#include "core/network/network.h"

#include <algorithm>

namespace nc {

namespace {
/// identical(), for what may have millions of values: a loop that cannot end early goes on vectors.
template <class Large>
bool identicalInBulk(const Large& a, const Large& b)
{
    if (a.rows() != b.rows() || a.cols() != b.cols())
        return false;
    constexpr Index stretch = 1024;
    unsigned differences = 0;
    for (Index first = 0; first < a.size() && differences == 0; first += stretch) {
        for (Index i = first, last = std::min(first + stretch, a.size()); i < last; ++i)
            differences |= static_cast<unsigned>(a.data()[i] != b.data()[i]);
    }
    return differences == 0;
}

Index totalSize(const Network& network, const std::vector<int>& layers)
{
    Index size = 0;
    for (const int layer : layers)
        size += network.layers[layer].size;
    return size;
}

template <class AnyNetwork>
auto& weightIn(AnyNetwork& network, WeightId id)
{
    return id.isBias() ? network.layers[id.neuron.layer].bias(id.neuron.index)
                       : network.links[id.link].weights(id.neuron.index, id.source);
}

void resizeLink(Link& link, Index rows, Index columns)
{
    link.weights.conservativeResizeLike(Matrix::Constant(rows, columns, notANumber));
    if (!link.isFull())
        link.present.conservativeResizeLike(Mask::Constant(rows, columns, true));
    if (link.present.all())
        link.present = Mask();
    std::erase_if(link.frozenWires,
                  [&](const auto& wire) { return wire.first >= rows || wire.second >= columns; });
}
} // namespace

bool Layer::operator==(const Layer& other) const
{
    const auto fields = [](const Layer& l) {
        return std::tie(l.name, l.size, l.activation, l.net, l.frozenBias, l.output, l.lattice, l.update,
                        l.neurons, l.frozenBiases);
    };
    return fields(*this) == fields(other) && identical(bias, other.bias);
}

void Layer::setNameOf(Index neuron, std::string given)
{
    neurons.resize(std::max<Index>(std::ssize(neurons), neuron + 1));
    neurons[neuron] = std::move(given);
    while (!neurons.empty() && neurons.back().empty())
        neurons.pop_back();
}

void Link::setPresent(Index target, Index source, bool isPresent)
{
    if (isFull())
        present = Mask::Constant(weights.rows(), weights.cols(), true);
    present(target, source) = isPresent;
    if (!isPresent) {
        weights(target, source) = 0;
        frozenWires.erase({target, source});
    } else if (present.all()) {
        present = Mask();
    }
}

bool Link::operator==(const Link& other) const
{
    const auto fields = [](const Link& l) {
        return std::tie(l.from, l.to, l.delayed, l.frozen, l.once, l.kind, l.frozenWires);
    };
    return fields(*this) == fields(other) && identicalInBulk(weights, other.weights) &&
           identicalInBulk(present, other.present);
}

int Network::addInputs(std::string name, Index size)
{
    layers.push_back({.name = std::move(name), .size = size});
    return layerCount() - 1;
}

int Network::addLayer(std::string name, Index size, const Activation& activation, bool withBias)
{
    layers.push_back({.name = std::move(name),
                      .size = size,
                      .activation = activation,
                      .bias = Vector::Constant(withBias ? size : 0, notANumber)});
    return layerCount() - 1;
}

int Network::connect(int from, int to, bool delayed, const LinkKind* kind)
{
    Link link{.from = from, .to = to, .delayed = delayed, .kind = kind};
    const auto [rows, columns] = shapeOf(link);
    link.weights.setConstant(rows, columns, notANumber);
    links.push_back(std::move(link));
    return linkCount() - 1;
}

const LinkKind& Network::kindOf(const Link& link) const
{
    return link.kind                                     ? *link.kind
           : layers[link.to].net == Layer::Net::Distance ? nc::links::distance()
                                                         : nc::links::dense();
}

std::pair<Index, Index> Network::shapeOf(const Link& link) const
{
    return kindOf(link).shape(layers[link.from], layers[link.to]);
}

void Network::resize(int layer, Index size)
{
    layers[layer].size = size;
    while (std::ssize(layers[layer].neurons) > size)
        layers[layer].setNameOf(std::ssize(layers[layer].neurons) - 1, {});
    std::erase_if(layers[layer].frozenBiases, [size](Index neuron) { return neuron >= size; });
    if (layers[layer].hasBias())
        layers[layer].bias.conservativeResizeLike(Vector::Constant(size, notANumber));
    for (Link& link : links) {
        if (link.from == layer || link.to == layer)
            resizeLink(link, shapeOf(link).first, shapeOf(link).second);
    }
}

int Network::layerNamed(std::string_view name) const
{
    const auto found = std::ranges::find(layers, name, &Layer::name);
    return found == layers.end() ? -1 : static_cast<int>(found - layers.begin());
}

std::vector<int> Network::inputLayers() const
{
    std::vector<int> result;
    for (int i = 0; i < layerCount(); ++i) {
        if (layers[i].isInput())
            result.push_back(i);
    }
    return result;
}

std::vector<int> Network::outputLayers() const
{
    std::vector<int> result;
    int last = -1;
    for (int i = 0; i < layerCount(); ++i) {
        if (layers[i].isInput())
            continue;
        last = i;
        if (layers[i].output)
            result.push_back(i);
    }
    if (result.empty() && last >= 0)
        result.push_back(last);
    return result;
}

bool Network::isOutput(int layer) const
{
    return std::ranges::count(outputLayers(), layer) > 0;
}

Index Network::inputSize() const
{
    return totalSize(*this, inputLayers());
}

Index Network::outputSize() const
{
    return totalSize(*this, outputLayers());
}

Index Network::weightCount() const
{
    Index count = 0;
    for (const Link& link : links)
        count += link.wireCount();
    for (const Layer& layer : layers)
        count += layer.bias.size();
    return count;
}

bool Network::hasDelays() const
{
    return std::ranges::any_of(links, &Link::delayed);
}

bool Network::isFinite() const
{
    // Zero times anything finite is zero; this sum vectorises where allFinite() does not.
    return std::ranges::all_of(links, [](const Link& link) { return (link.weights * 0.0).sum() == 0; }) &&
           std::ranges::all_of(layers, [](const Layer& layer) { return layer.bias.allFinite(); });
}

bool Network::contains(NeuronId neuron) const
{
    return neuron.layer >= 0 && neuron.layer < layerCount() && neuron.index >= 0 &&
           neuron.index < layers[neuron.layer].size;
}

bool Network::contains(WeightId id) const
{
    if (!contains(id.neuron))
        return false;
    if (id.isBias())
        return layers[id.neuron.layer].hasBias();
    return id.link < linkCount() && links[id.link].hasWires() && links[id.link].to == id.neuron.layer &&
           id.source >= 0 && id.source < links[id.link].weights.cols() &&
           links[id.link].has(id.neuron.index, id.source);
}

bool Network::isFrozen(WeightId id) const
{
    if (const Layer& layer = layers[id.neuron.layer]; id.isBias())
        return layer.frozenBias || layer.frozenBiases.contains(id.neuron.index);
    return links[id.link].frozen || links[id.link].frozenWires.contains({id.neuron.index, id.source});
}

std::vector<WeightId> Network::singlyFrozen() const
{
    std::vector<WeightId> frozen;
    for (int k = 0; k < linkCount(); ++k) {
        for (const auto& [target, source] : links[k].frozenWires)
            frozen.push_back({{links[k].to, target}, k, source});
    }
    for (int i = 0; i < layerCount(); ++i) {
        for (const Index neuron : layers[i].frozenBiases)
            frozen.push_back({{i, neuron}});
    }
    std::erase_if(frozen, [this](WeightId id) { return !contains(id); });
    return frozen;
}

double& Network::weight(WeightId id)
{
    return weightIn(*this, id);
}

double Network::weight(WeightId id) const
{
    return weightIn(*this, id);
}

std::vector<WeightId> Network::wiresInto(NeuronId neuron) const
{
    std::vector<WeightId> wires;
    for (int k = 0; k < linkCount(); ++k) {
        for (Index j = 0; links[k].to == neuron.layer && links[k].hasWires() && j < links[k].weights.cols();
             ++j) {
            if (links[k].has(neuron.index, j))
                wires.push_back({neuron, k, j});
        }
    }
    return wires;
}

Vector Network::weightsInto(NeuronId neuron) const
{
    const std::vector<WeightId> wires = wiresInto(neuron);
    return Vector::NullaryExpr(std::ssize(wires), [&](Index j) { return weight(wires[j]); });
}

bool Network::hasShapeOf(const Network& other) const
{
    const auto sameLayer = [](const Layer& a, const Layer& b) {
        return a.name == b.name && a.size == b.size && a.isInput() == b.isInput() &&
               a.hasBias() == b.hasBias();
    };
    const auto sameLink = [](const Link& a, const Link& b) {
        return a.from == b.from && a.to == b.to && a.delayed == b.delayed && a.kind == b.kind;
    };
    return std::ranges::equal(layers, other.layers, sameLayer) &&
           std::ranges::equal(links, other.links, sameLink) && outputLayers() == other.outputLayers();
}

} // namespace nc
