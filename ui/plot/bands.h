#pragma once

#include "ui/plot/contours.h"
#include "ui/plot/figure.h"

namespace nc {

inline constexpr int bandCount = 5;

/// Bands of one colour above 0, strongest at 1.
void addBands(Plot& plot, const ScalarField& field, Colour colour, double strongest);

/// What those of addSignedBands() stand for, where ±1 in the field is ±`largest`.
ColourScale signedScale(const QString& label, double largest, bool goesNegative, double strongest = 0.42);

/// Bands of blue above 0 and orange below, strongest at ±1.
void addSignedBands(Plot& plot, const ScalarField& field, double strongest = 0.42);

} // namespace nc
