#pragma once

#include "core/learning/state.h"

namespace nc {

/// The value of "false", 0 or −1, if the network takes a few inputs that are each true or false.
std::optional<double> falseValue(const Setup& setup);

/// What a network answers to every combination of binary inputs. One with loops goes on from its present
/// outputs until it settles.
struct TruthTable {
    struct Row {
        Vector input;
        Vector output; ///< Empty if it never settles.
        Vector target; ///< Empty if the data gives none.
        bool isRight = false;
    };

    /// The setup must have a falseValue().
    explicit TruthTable(const State& state);

    std::vector<Row> rows; ///< In the order of counting.
};

} // namespace nc
