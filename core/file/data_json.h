#pragma once

#include "core/file/data_source.h"
#include "core/file/field.h"

namespace nc {

/// The `data` of a file, before it is suited to the network and the rule.
struct TypedData {
    Dataset dataset;
    bool needsTargets = false;
    /// Set for built-in data with no `scale`, which is scaled as the rule needs.
    std::optional<Origin> scaleAs;
};

/// The network gives the widths of data that has no rows.
TypedData readData(const Field& field, const Network& network, const DataSource& source);
/// Fills in the targets and the scale that were left open. The setup stays as it is.
Dataset suitedTo(const Setup& setup, TypedData data);

/// With every row written out.
Json dataJson(const Dataset& dataset);

} // namespace nc
