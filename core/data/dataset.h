#pragma once

#include "core/base/matrix.h"

#include <string>
#include <vector>

namespace nc {

enum class Scale { None, Standardise, Unit };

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
    Scale scale = Scale::None;
    std::vector<Feature> features; ///< Empty means each column as it is.
    double testFraction = 0;       ///< The share of rows kept out of training.
    Index imageColumns = 0;        ///< The width of the picture that a row is; 0 if it is none.
};

} // namespace nc
