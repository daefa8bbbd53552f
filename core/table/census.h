#pragma once

#include "core/table/cell.h"
#include "core/table/grid.h"

namespace nc::table {

/// Which of the two marks were seen.
struct Marks {
    bool point = false;
    bool comma = false;

    void add(char mark)
    {
        point |= mark == '.';
        comma |= mark == ',';
    }
    bool has(char mark) const { return mark == '.' ? point : comma; }
};

/// What one column holds.
struct Census {
    Index missing = 0;
    Index numbers = 0;
    Index dates = 0;
    Index quantities = 0;
    Index words = 0;
    bool whole = true;  ///< Every number is.
    bool counts = true; ///< The numbers run 0, 1, 2 … or 1, 2, 3 …
    bool rising = true;
    double last = 0;
    double largest = 0;    ///< In magnitude.
    Marks decimalMarks;    ///< From cells that leave no doubt.
    Marks groupMarks;      ///< Likewise.
    bool hundreds = false; ///< Some cell is a bare 100 to 999, as the neighbours of a grouped 1,234 are.

    void add(const Cell& cell);
    Index filled() const { return numbers + dates + quantities + words; }
    /// Meant to hold numbers, though some may be spoilt.
    bool numeric() const { return numbers > 0 && numbers + dates + quantities >= words; }
};

std::vector<Census> takeCensus(const Grid& grid, Index columns, const ReadingProgress& progress);

} // namespace nc::table
