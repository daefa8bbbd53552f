#pragma once

#include "core/base/message.h"
#include "core/data/samples.h"

namespace nc {

/// One column or class of the data, and what it becomes for the network.
struct PreparationStep {
    Message subject;
    Message becomes;
};

/// The whole way from a row of the data to the network's inputs and targets; empty if they are the same.
std::vector<PreparationStep> preparationOf(const Samples& data);

} // namespace nc
