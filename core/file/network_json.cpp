#include "core/file/network_json.h"

#include "core/file/settings_json.h"
#include "core/network/neuron_names.h"

namespace nc {

namespace {
// In the order of the enumerators.
constexpr std::array<std::string_view, 2> netNames{"dot", "distance"};
constexpr std::array<std::string_view, 3> updateNames{"simultaneous", "sequential", "random"};
constexpr std::array<std::string_view, 3> shapeNames{"chain", "rectangular", "hexagonal"};

std::optional<Field> findWeights(const Field& object, const std::string& key, Weights weights)
{
    return weights == Weights::Optional ? object.find(key) : object[key];
}

/// `counted` is such as "3 columns".
Error wrongCount(const Field& field, Message counted, const Layer& layer)
{
    return Error(Message::tr("%1 has %2, but layer \"%3\" has %n neuron(s)", nullptr, layer.size)
                     .arg(field.path())
                     .arg(std::move(counted))
                     .arg(layer.name));
}

Lattice readLattice(const Field& field)
{
    field.allowKeys({"shape", "columns"});
    Lattice lattice{.shape = field["shape"].choice<Lattice::Shape>(shapeNames)};
    if (lattice.shape != Lattice::Shape::Chain || field.find("columns"))
        lattice.columns = field["columns"].whole(1, limits::neuronsInLayer);
    return lattice;
}

Vector readBias(const Field& object, const Layer& layer, Weights weights)
{
    const bool byDistance = layer.net == Layer::Net::Distance;
    const auto field = findWeights(object, "bias", byDistance ? Weights::Optional : weights);
    if (!field)
        return Vector::Constant(byDistance ? 0 : layer.size, notANumber);
    if (field->json() == false)
        return {};
    if (byDistance)
        throw field->mustBe(Message::tr("left out, since a distance has no bias"));
    if (!field->json().is_array())
        throw field->mustBe(Message::tr("a list with a number for each neuron, or false"));
    if (field->size() != layer.size)
        throw wrongCount(*field, Message::tr("%n value(s)", nullptr, field->size()), layer);
    return field->numbers();
}

void readNeuronNames(const Field& field, Layer& layer)
{
    if (field.size() != layer.size)
        throw wrongCount(field, Message::tr("%n name(s)", nullptr, field.size()), layer);
    std::set<std::string> taken;
    for (Index i = 0; i < layer.size; ++i) {
        const std::string name = field.item(i).text();
        if (name.empty())
            continue;
        if (name.size() > longestName || !taken.insert(name).second)
            throw field.item(i).mustBe(Message::tr("a short name that no other neuron has"));
        layer.setNameOf(i, name);
    }
}

/// The items of a key that is either a flag for the whole or a list of its parts.
std::vector<Field> frozenParts(const Field& object, const std::string& key, bool& isWholeFrozen)
{
    const auto list = object.find(key);
    const bool isList = list && list->json().is_array();
    isWholeFrozen = !isList && object.flag(key);
    std::vector<Field> parts;
    for (Index i = 0; isList && i < list->size(); ++i)
        parts.push_back(list->item(i));
    return parts;
}

Layer readLayer(const Field& field, Weights weights)
{
    field.allowKeys({"name", "size", "activation", "net", "bias", "frozen_bias", "output", "lattice",
                     "update", "neurons"});
    Layer layer{.name = field["name"].text(), .size = field["size"].whole(1, limits::neuronsInLayer)};
    if (const auto lattice = field.find("lattice"))
        layer.lattice = readLattice(*lattice);
    if (const auto names = field.find("neurons"))
        readNeuronNames(*names, layer);
    const auto activation = field.find("activation");
    if (!activation) {
        for (const char* key : {"net", "bias", "frozen_bias", "output", "update"}) {
            if (const auto stray = field.find(key); stray && stray->json() != false)
                throw stray->fault(Message::tr("an input layer has none. Remove it, or add an activation"));
        }
        return layer;
    }
    layer.activation = readActivation(*activation);
    if (const auto net = field.find("net"))
        layer.net = net->choice<Layer::Net>(netNames);
    if (const auto update = field.find("update"))
        layer.update = update->choice<Layer::Update>(updateNames);
    layer.bias = readBias(field, layer, weights);
    for (const Field& neuron : frozenParts(field, "frozen_bias", layer.frozenBias))
        layer.frozenBiases.insert(neuron.whole(1, layer.size) - 1);
    layer.output = field.flag("output");
    return layer;
}

int readLayerName(const Field& field, const Network& network)
{
    Field::Names names;
    for (const Layer& layer : network.layers)
        names.emplace_back(layer.name);
    return field.choice<int>(names);
}

/// Null for the kind that the layer's `net` implies.
const LinkKind* readLinkKind(const Field& field, const Network& network, int to)
{
    const LinkKind* kind = findById(linkKinds(), field.text());
    if (!kind)
        throw field.mustBe(Message::tr("one of %1").arg(listOfIds(linkKinds())));
    const std::string& implied = network.kindOf({.to = to}).id;
    if (kind->id != implied && (kind->id == links::distance().id || implied == links::distance().id))
        throw field.mustBe(
            Message::tr("\"%1\", as the net of layer \"%2\" says").arg(implied).arg(network.layers[to].name));
    return kind->id == implied ? nullptr : kind;
}

void readWeights(const Field& field, const Network& network, Link& link)
{
    const Matrix given = field.rows(link.hasWires());
    if (!link.hasWires() && (given.rows() != link.weights.rows() || given.cols() != link.weights.cols()))
        throw field.mustBe(
            Message::tr("a matrix of %1 by %2").arg(link.weights.rows()).arg(link.weights.cols()));
    if (given.rows() != link.weights.rows())
        throw wrongCount(field, Message::tr("%n row(s)", nullptr, given.rows()), network.layers[link.to]);
    if (given.cols() != link.weights.cols())
        throw wrongCount(field, Message::tr("%n column(s)", nullptr, given.cols()),
                         network.layers[link.from]);
    link.weights = given.array().isNaN().select(0, given);
    if (given.hasNaN())
        link.present = !given.array().isNaN();
}

void readLinks(const Field& links, Weights weights, Network& network)
{
    Index count = network.weightCount();
    for (Index k = 0; k < links.size(limits::links); ++k) {
        const Field field = links.item(k);
        Field::Names keys{"from", "to", "kind", "delay", "frozen", "once", "weights"};
        const bool isChanged = weights == Weights::OrChanges && field.find("changes");
        if (isChanged)
            keys.back() = "changes";
        field.allowKeys(keys);
        const int from = readLayerName(field["from"], network);
        const int to = readLayerName(field["to"], network);
        const LinkKind* kind = field.find("kind") ? readLinkKind(field["kind"], network, to) : nullptr;
        const auto [rows, columns] = network.shapeOf({.from = from, .to = to, .kind = kind});
        count += rows * columns;
        if (count > limits::weights) {
            throw field.fault(Message::tr("the network would need %1 weights, and the limit is %2")
                                  .arg(count)
                                  .arg(limits::weights));
        }
        const auto delay = field.find("delay");
        Link& link = network.links.emplace_back(Link{.from = from,
                                                     .to = to,
                                                     .delayed = delay && delay->whole(0, 1) == 1,

                                                     .once = field.flag("once"),
                                                     .kind = kind});
        for (const Field& wire : frozenParts(field, "frozen", link.frozen)) {
            if (wire.size() != 2)
                throw wire.mustBe(Message::tr("a list of a target neuron and a source"));
            link.frozenWires.emplace(wire.item(0).whole(1, rows) - 1, wire.item(1).whole(1, columns) - 1);
        }
        if (isChanged)
            continue;
        link.weights.setConstant(rows, columns, notANumber);
        if (const auto given = findWeights(field, "weights", weights))
            readWeights(*given, network, link);
    }
}

Json layerJson(const Layer& layer)
{
    Json json{{"name", layer.name}, {"size", layer.size}};
    for (Index i = 0; i < layer.size && !layer.neurons.empty(); ++i)
        json["neurons"].push_back(layer.nameOf(i));
    if (layer.lattice) {
        json["lattice"]["shape"] = shapeNames[static_cast<std::size_t>(layer.lattice->shape)];
        if (layer.lattice->columns > 0)
            json["lattice"]["columns"] = layer.lattice->columns;
    }
    if (layer.isInput())
        return json;
    json["activation"] = activationJson(*layer.activation);
    if (layer.net == Layer::Net::Dot)
        json["bias"] = layer.hasBias() ? listJson(layer.bias) : Json(false);
    else
        json["net"] = netNames[static_cast<std::size_t>(layer.net)];
    for (const Index neuron : layer.frozenBiases)
        json["frozen_bias"].push_back(neuron + 1);
    if (layer.frozenBias)
        json["frozen_bias"] = true;
    if (layer.output)
        json["output"] = true;
    if (layer.update != Layer::Update::Simultaneous)
        json["update"] = updateNames[static_cast<std::size_t>(layer.update)];
    return json;
}

Json linkJson(const Link& link, const Network& network)
{
    Json json{{"from", network.layers[link.from].name}, {"to", network.layers[link.to].name}};
    if (link.kind)
        json["kind"] = link.kind->id;
    if (link.delayed)
        json["delay"] = 1;
    for (const auto& [target, source] : link.frozenWires)
        json["frozen"].push_back({target + 1, source + 1});
    if (link.frozen)
        json["frozen"] = true;
    if (link.once)
        json["once"] = true;
    if (link.weights.size() > 0)
        json["weights"] = rowsJson(weightsWithGaps(link));
    else
        json["changes"] = Json::array();
    return json;
}
} // namespace

Network readNetwork(const Field& object, Weights weights)
{
    Network network;
    const Field layers = object["layers"];
    for (Index i = 0; i < layers.size(limits::layers); ++i) {
        Layer layer = readLayer(layers.item(i), weights);
        if (layer.name.empty() || network.layerNamed(layer.name) >= 0)
            throw layers.item(i)["name"].mustBe(Message::tr("a name that no other layer has"));
        network.layers.push_back(std::move(layer));
    }
    if (const auto links = object.find("links"))
        readLinks(*links, weights, network);
    return network;
}

void writeNetwork(const Network& network, Json& object)
{
    object["layers"] = Json::array();
    object["links"] = Json::array();
    for (const Layer& layer : network.layers)
        object["layers"].push_back(layerJson(layer));
    for (const Link& link : network.links)
        object["links"].push_back(linkJson(link, network));
}

NetworkChange readNetworkChange(const Field& object)
{
    NetworkChange change{readNetwork(object, Weights::OrChanges)};
    const Network& frame = change.frame;
    for (int k = 0; k < frame.linkCount(); ++k) {
        const auto wires = object["links"].item(k).find("changes");
        for (Index i = 0; wires && i < wires->size(); ++i) {
            const Field wire = wires->item(i);
            if (wire.size() != 3)
                throw wire.mustBe(Message::tr("a list of a target neuron, a source and a weight"));
            const auto [rows, columns] = frame.shapeOf(frame.links[k]);
            change.wires[{k, wire.item(0).whole(1, rows) - 1, wire.item(1).whole(1, columns) - 1}] =
                wire.item(2).json().is_null() ? notANumber : wire.item(2).number();
        }
    }
    return change;
}

void writeNetworkChange(const NetworkChange& change, Json& object)
{
    writeNetwork(change.frame, object);
    for (const auto& [wire, weight] : change.wires) {
        const auto [k, target, source] = wire;
        object["links"][k]["changes"].push_back({target + 1, source + 1, weight});
    }
}

Matrix weightsWithGaps(const Link& link)
{
    return link.isFull() ? link.weights : link.present.select(link.weights, notANumber);
}

} // namespace nc
