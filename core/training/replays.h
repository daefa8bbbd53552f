#pragma once

#include "core/training/snapshot.h"

namespace nc {

/// Fills in the parts of a snapshot that need steps which its history has skipped.
void addReplays(Snapshot& snapshot);

} // namespace nc
