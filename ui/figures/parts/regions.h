#pragma once

// What a network answers over the whole plane, as pale regions and bands.
#include "ui/figures/parts/plane.h"
#include "ui/plot/bands.h"

namespace nc {

inline constexpr int finestGrid = 96;
inline constexpr double regionStrength = 0.15;

/// Whether its outputs can jump, so that a contour must be found by halving.
bool hasJumps(const Network& network);

/// As fine a grid as this network can fill within a frame, up to `finest` a side.
int gridSideFor(const Scene& scene, int finest = finestGrid);

/// The network's classes, crisp or graded, or its numeric output. With `outlined`, boundaries are drawn too.
void addResponse(Plot& plot, const Scene& scene, const Plane& plane, bool graded, bool outlined);

} // namespace nc
