#pragma once

#include "core/data/scaling.h"

#include <cstdint>
#include <string>
#include <vector>

namespace nc {

enum class Scale { None, Standardise, Unit, Bipolar };

/// What a row is used for.
enum class Part : std::uint8_t { Training, Test };

/// One input of the network, made from the scaled columns.
struct Feature {
    enum class Kind { Column, Product, Sine }; ///< A square is a column's product with itself.
    Kind kind = Kind::Column;
    Index first = 0;
    Index second = 0;

    bool operator==(const Feature&) const = default;
};

/// Samples as the user gave them, in their own units: a row a sample.
struct Dataset {
    std::string source; ///< A built-in set's id or a file's name; may be empty.
    Matrix inputs;
    Matrix targets;                       ///< No columns without a teacher.
    std::vector<std::string> inputNames;  ///< Empty, or one a column.
    std::vector<std::string> targetNames; ///< Empty, or one a column.
    /// Named classes. Left empty, classes are read from targets that hold only 0 and 1, or ±1.
    std::vector<std::string> classNames;
    std::vector<int> labels; ///< Each row's index into classNames.
    Index imageColumns = 0;  ///< The width of the picture that a row is; 0 if it is none.

    double testFraction = 0; ///< The share of rows kept out of training.
    /// Each row's part, which it keeps through every edit. Left empty, the share is drawn.
    std::vector<Part> parts;

    // The preparation. Weights mean nothing without the one that they were trained under.
    Scale scale = Scale::None;
    std::vector<Feature> features; ///< Empty means each column as it is.
    bool standardisesTargets = false;
    /// Left empty, these are measured on the training rows.
    Scaling inputScaling;
    Scaling targetScaling;
    double lowCode = 0; ///< The target for "not this class", where the rows do not show it.

    Part partOf(Index row) const { return parts.empty() ? Part::Training : parts[row]; }
};

} // namespace nc
