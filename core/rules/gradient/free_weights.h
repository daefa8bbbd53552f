#pragma once

#include "core/learning/state.h"
#include "core/network/wiring.h"

namespace nc {

/// Every weight and bias that a stage trains, as one row of numbers with its gradient beside it. The weights
/// themselves stay in the network, so the row comes in pieces.
class FreeWeights {
public:
    /// A link's weights, or a layer's biases.
    struct Piece {
        std::string name; ///< Under which an optimiser keeps what it knows of them.
        int layer = 0;
        int link = -1; ///< −1 for the biases.
        Block w;
        Block g; ///< ∂E/∂w
    };

    /// The network must outlive this, and keep its shape.
    FreeWeights(Network& network, const Wiring& wiring, const std::vector<int>& trained);
    FreeWeights(const FreeWeights&) = delete;
    FreeWeights& operator=(const FreeWeights&) = delete;

    /// Of the piece for a link, or with −1 for the layer's biases.
    static std::string nameOf(const Network& network, int layer, int link);

    auto begin() const { return m_pieces.begin(); }
    auto end() const { return m_pieces.end(); }

private:
    std::vector<Piece> m_pieces;
    Vector m_gradient;
};

} // namespace nc
