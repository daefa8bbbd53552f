#pragma once

#include "core/learning/state.h"

namespace nc {

/// The settings that every stage has, looked up once.
struct Schedule {
    explicit Schedule(const Stage& stage);

    /// η in a state's present epoch.
    double rateAt(const Progress& progress) const;
    /// Sets `order` to the training rows, as that epoch presents them.
    void arrange(std::vector<int>& order, const Samples& data, const Progress& progress) const;

    double rate = 0;
    double decay = 1;
    bool isShuffled = false;
    std::uint64_t seed = 1;
    Step epochs = 1;
};

} // namespace nc
