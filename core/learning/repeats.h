#pragma once

#include "core/learning/state.h"

namespace nc {

enum class Repeat { None, OfPrevious, OfEarlier };

/// Tells whether `values`, given once an epoch, have been given before. It remembers just two earlier ones
/// (Brent's method), so a long cycle is noticed on its second or third round.
Repeat findRepeat(Memory& memory, const Vector& values, double tolerance);

void forgetRepeats(Memory& memory);

/// Every weight and bias, in one row.
Vector allWeights(const Network& network);

} // namespace nc
