#pragma once

#include "core/network/network.h"

namespace nc {

/// Why something cannot run or train, and the part at fault (−1 for none).
struct Problem {
    Message message;
    int layer = -1;
    int link = -1;
};

/// What keeps a network from computing, if anything does.
std::optional<Problem> findProblem(const Network& network);

/// Whether a signal can pass from one layer to another within a tick. A layer reaches itself.
bool reachesWithoutDelay(const Network& network, int from, int to);

/// Look-ups that follow from a network's shape, worked out once.
struct Wiring {
    explicit Wiring(const Network& network);

    std::vector<int> order; ///< The layers that compute, each after all that feed it without delay.
    std::vector<int> inputs;
    std::vector<int> outputs;
    std::vector<std::vector<int>> incoming; ///< Links, by layer.
    std::vector<std::vector<int>> outgoing;
    std::vector<Index> targetColumn; ///< By layer: where its part of the output starts, or −1.
};

} // namespace nc
