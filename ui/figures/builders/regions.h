#pragma once

// What a network answers over the whole plane, as pale regions and bands.
#include "ui/figures/builders/plane.h"
#include "ui/figures/contours.h"

namespace nc {

inline constexpr int finestGrid = 96;
inline constexpr double regionStrength = 0.15;

/// Whether its outputs can jump, so that a contour must be found by halving.
bool hasJumps(const Network& network);

/// As fine a grid as this network can fill within a frame, up to `finest` a side.
int gridSideFor(const Scene& scene, int finest = finestGrid);

/// Bands of blue above 0 and orange below, strongest at ±1.
void addSignedBands(Plot& plot, const ScalarField& field, double strongest = 0.42);

/// The network's classes, crisp or graded, or its numeric output. With `outlined`, boundaries are drawn too.
void addResponse(Plot& plot, const Scene& scene, const Plane& plane, bool graded, bool outlined);

} // namespace nc
