#pragma once

// What can be done to a Hopfield network's patterns and cue. Each leaves the matrix true to the patterns.
#include "core/data/patterns.h"
#include "core/experiment/draft.h"

namespace nc {

Raster rasterOf(const Setup& setup);

/// The outputs before the first tick of recall.
Vector cueOf(const Setup& setup);

/// The pattern that the user has picked, within those there are; 0 if there are none.
Index pickedPattern(const View& view, Index count);

/// Once storage is over (`isStored`), the new patterns are stored at once; before, the run starts again.
void setPatterns(Draft& draft, const Matrix& patterns, bool isStored);

/// Redraws the patterns and the cue on a grid of another size, and starts again.
void setRaster(Draft& draft, Raster raster);

/// Starts again with a stage of recall after the storage.
void addRecall(Draft& draft);

} // namespace nc
