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

/// The setup's network gives the widths of data that has no rows. `otherKeys` are left to the caller.
TypedData readData(const Field& field, const Setup& setup, const DataSource& source,
                   const Field::Names& otherKeys = {});
/// The key `features` of such data, which has so many columns.
std::vector<Feature> readFeatures(const Field& data, Index columns);
/// Fills in the targets and the scale that were left open. The setup stays as it is.
Dataset suitedTo(const Setup& setup, TypedData data);

/// Such as "x1*x2".
std::string featureText(const Feature& feature);
Json scalingJson(const Scaling& scaling);
/// With every row written out.
Json dataJson(const Dataset& dataset);

} // namespace nc
