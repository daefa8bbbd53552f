#pragma once

#include "core/data/samples.h"

namespace nc {

/// How one version of a data set follows from the one before. It holds only the rows that are new, so a run
/// with many edits costs what they change.
struct DataChange {
    /// Some rows that follow each other.
    struct Stretch {
        bool isNew = false; ///< They are rows of `added`, and not of the version before.
        Index first = 0;
        Index count = 0;
    };

    /// One that owes nothing to the version before.
    static DataChange replacing(Dataset dataset);
    static DataChange between(const Dataset& before, const Dataset& after);

    bool keepsRows() const;
    /// How many rows there are afterwards.
    Index size() const;
    Index bytes() const;
    Dataset appliedTo(const Dataset& before) const;
    /// This change and the next as one.
    DataChange followedBy(const DataChange& next) const;

    std::vector<Stretch> rows; ///< The new version, from top to bottom.
    Dataset added;             ///< The new rows, and all of the new version that is not a row.
};

/// Whether a row of one could stand in the other.
bool takesRowsOf(const Dataset& dataset, const Dataset& other);

} // namespace nc
