#pragma once

#include "core/file/data_source.h"

namespace nc {

struct BuiltInData {
    std::string id;
    Message title;
    Origin origin;
};

/// The generators, then the bundled tables.
const std::vector<BuiltInData>& builtInData();

/// With the usual count and noise, and seed 1. Throws an Error that lists the known ids.
Dataset builtInDataset(const std::string& id);

/// The same with the request's own count, noise and seed.
FetchedData fetchBuiltIn(const DataRequest& request);

} // namespace nc
