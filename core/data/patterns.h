#pragma once

// Pictures of ±1 for associative memories, row by row from the top.
#include "core/base/matrix.h"

#include <string_view>

namespace nc {

class Random;

struct Raster {
    /// The shape of a picture of `size` cells: `columns` wide if that fits, else as square as may be.
    static Raster of(Index size, Index columns = 0);

    Index size() const { return columns * rows; }
    bool operator==(const Raster&) const = default;

    Index columns = 1;
    Index rows = 1;
};

inline constexpr std::string_view glyphs = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// One of the glyphs, in bold strokes that fill the grid.
Vector glyphPattern(char glyph, Raster raster);

Vector randomPattern(Index size, Random& random);

/// The same picture on another grid. A glyph is drawn afresh, so it gains detail.
Vector resampled(const Vector& pattern, Raster from, Raster to);

/// With exactly `count` cells flipped.
Vector withNoise(Vector pattern, Index count, Random& random);

} // namespace nc
