#pragma once

#include "core/tape/tape.h"

#include <string>
#include <vector>

namespace nc {

struct Layer;

/// What has passed over a link, a row a sample.
struct Flow {
    ConstBlock x;     ///< The outputs of the layer that it leaves.
    ConstBlock s;     ///< The sums of the layer that it feeds,
    ConstBlock delta; ///< and that layer's δ = ∂E/∂s.
};

/// One of the terms that make a neuron's sum: a weight of the link, and the source neuron that it acts on.
struct LinkTerm {
    Index row = 0;
    Index column = 0;
    Index source = 0;
};

/// An entry of the catalogue of the ways in which one layer can feed another.
struct LinkKind {
    std::string id;
    /// Whether weight (i, j) is the wire from neuron j to neuron i, which can be drawn, cut and learnt alone.
    bool hasWires = true;
    /// The rows and columns of its weights.
    std::pair<Index, Index> (*shape)(const Layer& from, const Layer& to) = nullptr;

    /// Adds what the link brings to the sums s.
    void (*forward)(Tape&, WeightBlock w, ConstBlock x, SumBlock s) = nullptr;
    /// Adds ∂E/∂x to `error`.
    void (*backward)(Tape&, WeightBlock w, const Flow&, Block error) = nullptr;
    /// Adds share·∂E/∂w, summed over the samples, to g.
    void (*gradient)(Tape&, WeightBlock w, const Flow&, double share, Block g) = nullptr;
    /// What explains one neuron's sum.
    std::vector<LinkTerm> (*terms)(WeightBlock w, Index neuron) = [](WeightBlock, Index) {
        return std::vector<LinkTerm>();
    };
};

const std::vector<LinkKind>& linkKinds();

namespace links {
/// The shape and the terms of a link that has wires.
std::pair<Index, Index> rowForEachNeuron(const Layer& from, const Layer& to);
std::vector<LinkTerm> termForEachWire(WeightBlock w, Index neuron);

const LinkKind& dense();
const LinkKind& distance();
} // namespace links

} // namespace nc
