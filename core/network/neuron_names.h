#pragma once

#include "core/network/network.h"

namespace nc {

inline constexpr std::size_t longestName = 200; ///< Of a layer or a neuron, in bytes.

/// A name as it is set: "h2" and "h_2" are both h with the subscript 2, and "a^1" has a superscript.
struct ScriptedName {
    explicit ScriptedName(const std::string& name);

    std::string flat() const { return stem + superscript + subscript; }

    std::string stem;
    std::string subscript;
    std::string superscript;
};

/// The name that a neuron was given, or else its layer's with its number, unless it is alone there.
std::string neuronName(const Network& network, NeuronId neuron);

/// Whether the name would read as that of a neuron other than `owner`.
bool isNameTaken(const Network& network, const std::string& name, std::optional<NeuronId> owner = {});
/// `wanted` if it is not taken, else the same with the next number that is free.
std::string freeNeuronName(const Network& network, const std::string& wanted,
                           std::optional<NeuronId> owner = {});

} // namespace nc
