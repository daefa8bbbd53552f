#pragma once

#include "core/network/network.h"

#include <array>
#include <map>

namespace nc {

/// A neuron by its layer's name, which outlasts changes to the other layers.
struct NeuronKey {
    static NeuronKey of(const Network& network, NeuronId neuron)
    {
        return {network.layers[neuron.layer].name, neuron.index};
    }

    std::string layer;
    Index index = 0;

    auto operator<=>(const NeuronKey&) const = default;
};

struct WireKey {
    static WireKey of(const Network& network, WeightId weight);

    NeuronKey from; ///< For a bias, the neuron itself.
    NeuronKey to;
    bool isBias = false;

    auto operator<=>(const WireKey&) const = default;
};

/// How a network is drawn, and what the user has placed by hand. Places are in the diagram's own units.
struct DiagramLook {
    enum class Style { Live, Textbook, Numbers, Blocks };
    enum class Bias { Automatic, Stub, Shared, Threshold };
    static constexpr std::array<std::string_view, 4> styleIds{"live", "textbook", "numbers", "blocks"};
    static constexpr std::array<std::string_view, 4> biasIds{"automatic", "stub", "shared", "threshold"};
    static constexpr double widestBend = 3;
    static constexpr std::size_t mostAnnotations = 200;

    struct WireShape {
        std::optional<double> bend;  ///< To the left of its way, as a share of twice its length.
        std::optional<double> label; ///< The share of the way at which its weight stands.

        bool operator==(const WireShape&) const = default;
    };
    /// Free text, or an arrow.
    struct Annotation {
        Point at;
        std::string text;
        std::optional<Point> tip;

        bool operator==(const Annotation&) const = default;
    };

    /// Follows the neurons to their new keys, and forgets those that have none.
    void follow(const std::function<std::optional<NeuronKey>(const NeuronKey&)>& keyOf);

    Style style = Style::Live;
    Bias bias = Bias::Automatic;
    std::map<NeuronKey, Point> neurons;
    std::map<std::string, Point> biasUnits; ///< The +1 that feeds a layer, by its name.
    std::map<WireKey, WireShape> wires;
    std::vector<Annotation> annotations;

    bool operator==(const DiagramLook&) const = default;
};

} // namespace nc
