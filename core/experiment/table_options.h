#pragma once

#include "core/learning/state.h"
#include "core/table/table.h"

namespace nc {

/// Options for reading a table that a setup is to train on.
TableOptions optionsForTraining(const Setup& setup, TableOptions options = {});
/// The same for a table that its network is only to answer.
TableOptions optionsForPrediction(const Setup& setup, TableOptions options = {});

} // namespace nc
