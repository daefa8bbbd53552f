#pragma once

#include "ui/files/task.h"

#include <memory>

class QWidget;

namespace nc {

/// Runs an action, shows the Error if it throws one, and tells whether it did not.
using Attempt = std::function<bool(const std::function<void()>&)>;

/// Calls `advance` until it gives nothing, and then `done`. If that lasts, the rest is done from the event
/// loop, behind a dialog that shows the progress. Cancelling it counts as an Error.
void runInSlices(QWidget* parent, const std::function<std::optional<TaskProgress>()>& advance,
                 const Attempt& attempt, const std::function<void()>& done);

/// The same for a task, whose result goes to `use`.
template <class Result, class Use>
void runWithProgress(QWidget* parent, Task<Result> task, const Attempt& attempt, const Use& use)
{
    const auto shared = std::make_shared<Task<Result>>(std::move(task));
    runInSlices(
        parent, [shared] { return shared->advance() ? std::optional(shared->progress()) : std::nullopt; },
        attempt, [shared, use] { use(shared->finish()); });
}

} // namespace nc
