#pragma once

#include "core/experiment/experiment.h"
#include "core/file/field.h"

namespace nc {

// The "view" of an experiment file.

View readView(const Field& object);
void writeView(const View& view, Json& object);

/// A panel's id. `named` holds those that have had their place.
std::string readPanel(const Field& field, std::vector<std::string>& named);

} // namespace nc
