#pragma once

#include "core/file/field.h"
#include "core/file/format.h"

namespace nc {

// What format.h does, for an experiment that is part of another file.

inline constexpr int fileFormat = 2;

/// Throws an Error if the file comes from a newer program.
void checkFormat(const Field& file);
Experiment readExperimentJson(const Field& file, const DataSource& source,
                              const Adjustments& adjustments = {});
Json experimentJson(const Experiment& experiment, const State& onScreen);
/// Throws an Error if it would be too large to read back.
std::string fileText(const Json& json);

} // namespace nc
