#pragma once

#include "core/network/wiring.h"

namespace nc {

/// The sums s and outputs y of every layer, a row a sample or a tick. Row 0 holds the tick before the
/// first, so a delayed link simply reads one row up, and samples start at row 1.
/// Variables of this type are called `signal`, because Qt defines the plural as a macro.
struct Signals {
    Signals() = default;
    Signals(const Network& network, Index samples);

    /// Spreads one sample's values over the input layers.
    void setInput(const Wiring& wiring, Index row, const double* x);
    /// The same for `count` rows of x from `first` on, which become row 1 and those after it.
    void setInputs(const Wiring& wiring, const Matrix& x, Index first, Index count);
    /// The output layers side by side.
    Matrix outputs(const Wiring& wiring, Index firstRow, Index count) const;
    /// What a link's wires carry into a row.
    const double* source(const Link& link, Index row) const
    {
        return &y[link.from](link.delayed ? row - 1 : row, 0);
    }
    /// The same for `count` rows.
    ConstBlock sources(const Link& link, Index row, Index count) const
    {
        return {source(link, row), count, y[link.from].cols()};
    }
    /// Makes a row the past of the next tick.
    void carryOver(Index row);

    std::vector<Matrix> s;
    std::vector<Matrix> y;
    /// Links marked `once` act only while this holds.
    bool firstTick = true;
};

} // namespace nc
