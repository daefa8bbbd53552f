#pragma once

// A Hopfield network: what it holds, and where recall leads.
#include "core/learning/state.h"

namespace nc {

/// One layer of ±1 neurons with one delayed link to itself. The rest of this file needs such a network.
bool isHopfield(const Network& network);

/// The data's rows if they are patterns for this network; otherwise none.
Matrix patternsOf(const Setup& setup);

/// The first stage that stores patterns, or −1.
int storageStage(const Plan& plan);

/// The rows that storage has reached; all of them if no stage stores any.
std::vector<int> storedRows(const State& state);

/// −½yᵀWy − bᵀy for each row. Rows that differ little from the one before cost little.
Vector energies(const Network& network, const Matrix& states);

/// p·y / N, a row a state and a column a pattern: 1 at the pattern and −1 at its inverse.
Matrix overlaps(const Matrix& states, const Matrix& patterns);

/// How many neurons would flip in each state. With none, it is stable.
std::vector<Index> unstableNeurons(const Network& network, const Matrix& states);

/// What a state that no longer changes turns out to be.
struct Recalled {
    enum class Kind { Stored, Inverted, Spurious, Undecided };
    Kind kind = Kind::Spurious;
    Index pattern = 0; ///< The nearest, itself or inverted.
    double overlap = 0;
};

/// There must be at least one pattern.
Recalled recalled(const Vector& state, const Matrix& patterns);

} // namespace nc
