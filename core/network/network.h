#pragma once

#include "core/activations/activation.h"
#include "core/network/lattice.h"
#include "core/network/link_kind.h"

#include <optional>
#include <set>

namespace nc {

namespace limits {
inline constexpr Index layers = 200;
inline constexpr Index links = 1000;
inline constexpr Index neurons = 50'000;
inline constexpr Index neuronsInLayer = 10'000;
inline constexpr Index weights = 5'000'000;
} // namespace limits

struct Layer {
    enum class Net { Dot, Distance };
    enum class Update { Simultaneous, Sequential, Random };

    std::string name;
    Index size = 1;
    std::optional<Activation> activation; ///< None for an input layer.
    Net net = Net::Dot;
    Vector bias; ///< Empty for none, as always on a distance layer.
    bool frozenBias = false;
    bool output = false;
    std::optional<Lattice> lattice;
    Update update = Update::Simultaneous;
    /// The names that its neurons were given. An empty one, or none, leaves a neuron its number. The last is
    /// never empty.
    std::vector<std::string> neurons;
    std::set<Index> frozenBiases; ///< Where only some are.

    std::string nameOf(Index neuron) const
    {
        return neuron < std::ssize(neurons) ? neurons[neuron] : std::string();
    }
    void setNameOf(Index neuron, std::string given);

    bool isInput() const { return !activation; }
    bool hasBias() const { return bias.size() > 0; }
    bool learnsBias() const { return hasBias() && !frozenBias; }

    bool operator==(const Layer& other) const;
};

/// How one layer feeds another.
struct Link {
    int from = 0;
    int to = 0;
    Matrix weights; ///< With wires, a row a target neuron. An absent wire holds 0.
    Mask present;   ///< Empty when every wire is there.
    bool delayed = false;
    bool frozen = false;
    bool once = false;
    /// Null for wires, which weigh or measure as the layer that they feed says. See Network::kindOf().
    const LinkKind* kind = nullptr;
    std::set<std::pair<Index, Index>>
        frozenWires; ///< The target and the source of each, where only some are.

    bool hasWires() const { return !kind || kind->hasWires; }
    bool isFull() const { return present.size() == 0; }
    bool has(Index target, Index source) const { return isFull() || present(target, source); }
    void setPresent(Index target, Index source, bool isPresent);
    Index wireCount() const { return isFull() ? weights.size() : present.count(); }
    /// The weights, for a tape: all of them, or those of one target neuron.
    WeightBlock block() const { return {blockOf(weights), isFull() ? nullptr : present.data()}; }
    WeightBlock block(Index target) const
    {
        return {blockOf(weights, target, 1), isFull() ? nullptr : &present(target, 0)};
    }

    bool operator==(const Link& other) const;
};

struct NeuronId {
    int layer = 0;
    Index index = 0;

    bool operator==(const NeuronId&) const = default;
};

/// One wire into a neuron, or its bias.
struct WeightId {
    NeuronId neuron;
    int link = -1; ///< −1 for the bias.
    Index source = 0;

    bool isBias() const { return link < 0; }
    bool operator==(const WeightId&) const = default;
};

/// Structure and weights, as a plain value. Signals live apart from it.
/// While a network is being made, a weight or bias of NaN means "still to be drawn" (see start.h).
struct Network {
    std::vector<Layer> layers;
    std::vector<Link> links;

    /// These add parts whose weights are still to be drawn, and return the part's index.
    int addInputs(std::string name, Index size);
    int addLayer(std::string name, Index size, const Activation& activation, bool withBias = true);
    int connect(int from, int to, bool delayed = false, const LinkKind* kind = nullptr);
    /// Keeps the weights of the neurons that stay.
    void resize(int layer, Index size);

    const LinkKind& kindOf(const Link& link) const;
    /// The rows and columns that a link's weights must have.
    std::pair<Index, Index> shapeOf(const Link& link) const;

    int layerCount() const { return static_cast<int>(layers.size()); }
    int linkCount() const { return static_cast<int>(links.size()); }
    /// −1 if there is none of that name.
    int layerNamed(std::string_view name) const;
    std::vector<int> inputLayers() const;
    /// Those marked, or else the last layer.
    std::vector<int> outputLayers() const;
    bool isOutput(int layer) const;
    Index inputSize() const;
    Index outputSize() const;
    /// Wires and biases together.
    Index weightCount() const;
    bool hasDelays() const;
    bool isFinite() const;

    bool contains(NeuronId neuron) const;
    bool contains(WeightId id) const;
    bool isFrozen(WeightId id) const;
    bool learnsBias(NeuronId neuron) const { return layers[neuron.layer].hasBias() && !isFrozen({neuron}); }
    /// Those that are frozen while others of their link or layer are not.
    std::vector<WeightId> singlyFrozen() const;
    double& weight(WeightId id);
    double weight(WeightId id) const;
    /// The wires into a neuron, link by link, without its bias. A link that has no wires adds none.
    std::vector<WeightId> wiresInto(NeuronId neuron) const;
    /// Their weights, in that order.
    Vector weightsInto(NeuronId neuron) const;

    /// The same layers and links, whatever their weights and activations.
    bool hasShapeOf(const Network& other) const;
    bool operator==(const Network&) const = default;
};

} // namespace nc
