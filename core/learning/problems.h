#pragma once

#include "core/learning/state.h"
#include "core/network/wiring.h"

namespace nc {

/// What keeps the network from being evaluated on the data, if anything does.
std::optional<Problem> findDataProblem(const Setup& setup);
/// What keeps a stage from taking a step, if anything does.
std::optional<Problem> findTrainingProblem(const Setup& setup, const Stage& stage);

} // namespace nc
