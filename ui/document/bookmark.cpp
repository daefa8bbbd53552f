#include "ui/document/bookmark.h"

#include "core/training/trainer.h"

namespace nc {

State Bookmark::nearestState(const Run& run) const
{
    const State* best = nullptr;
    for (const State* known : {run.saved.get(), reached.get()}) {
        if (known && known->progress.step <= step && (!best || known->progress.step >= best->progress.step))
            best = known;
    }
    return best ? *best : State{.setup = *run.start};
}

State Bookmark::state(const Run& run, const std::function<void(Step, Step)>& progress) const
{
    State nearest = nearestState(run);
    const Step from = nearest.progress.step;
    if (from == step)
        return nearest;
    Trainer trainer(run, std::move(nearest));
    for (const Progress& now = trainer.state().progress; now.step < step && trainer.canStep();) {
        trainer.advanceTo(std::min(step, now.step + trainer.stepsInSlice()));
        if (progress)
            progress(now.step - from, step - from);
    }
    return trainer.state();
}

} // namespace nc
