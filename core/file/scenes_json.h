#pragma once

#include "core/experiment/experiment.h"
#include "core/file/field.h"

namespace nc {

inline constexpr Step furthestStop = Step{1} << 40;

/// Without their runs.
std::vector<LessonScene> readScenes(const Field& list);
Json sceneJson(const LessonScene& scene);

/// A scene's "run" has those keys of a file that differ from the experiment's, or is the number of an earlier
/// scene that has the same run. `readRun` reads a file that is put together so.
void readRunsOfScenes(const Field& file, Experiment& experiment,
                      const std::function<Run(const Field&)>& readRun);
/// Into a file that is otherwise complete. Throws an Error if there are too many.
void writeRunsOfScenes(const Experiment& experiment, Json& file);

} // namespace nc
