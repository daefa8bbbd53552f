#include "core/rules/gradient/free_weights.h"

#include <algorithm>

namespace nc {

FreeWeights::FreeWeights(Network& network, const Wiring& wiring, const std::vector<int>& trained)
{
    for (const int index : trained) {
        for (const int k : wiring.incoming[index]) {
            if (Link& link = network.links[k]; !link.frozen)
                m_pieces.push_back({nameOf(network, index, k), index, k, blockOf(link.weights)});
        }
        if (Layer& layer = network.layers[index]; layer.learnsBias())
            m_pieces.push_back({nameOf(network, index, -1), index, -1, blockOf(layer.bias)});
    }
    std::ranges::reverse(m_pieces); // The last layer's δ is ready first.

    // Each piece of the gradient starts on a line of the cache, as its weights do.
    const auto roomFor = [](const Piece& piece) { return (piece.w.size() + 7) / 8 * 8; };
    Index size = 0;
    for (const Piece& piece : m_pieces)
        size += roomFor(piece);
    m_gradient.setZero(size);
    double* next = m_gradient.data();
    for (Piece& piece : m_pieces) {
        piece.g = {next, piece.w.rows, piece.w.columns};
        next += roomFor(piece);
    }
}

std::string FreeWeights::nameOf(const Network& network, int layer, int link)
{
    return link < 0 ? "bias/" + network.layers[layer].name : "link/" + std::to_string(link);
}

} // namespace nc
