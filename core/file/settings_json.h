#pragma once

// The parts of a file that are made of declared settings: activations and the training plan.
#include "core/file/field.h"
#include "core/learning/state.h"

namespace nc {

Activation readActivation(const Field& field);
Json activationJson(const Activation& activation);

/// One stage, or a list of them.
Plan readPlan(const Field& field);
Json planJson(const Plan& plan);

} // namespace nc
