#pragma once

#include "core/learning/state.h"

namespace nc {

// The input that is set by hand. People type it in the data's own units, and the network receives it
// prepared.

/// Whether the data's columns are scaled or combined on their way to this network's inputs.
bool preparesInputs(const Setup& setup);

/// The probe's input in the data's own units, a value for each of the data's columns.
Vector probeRow(const Setup& setup);
void setProbeRow(Setup& setup, const Vector& row);

/// The columns of that row which make one of the network's inputs.
std::vector<Index> columnsBehind(const Setup& setup, Index input);

} // namespace nc
