#include "ui/session/bookmark.h"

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

Task<State> replayTo(Bookmark place, Run run)
{
    State nearest = place.nearestState(run);
    if (nearest.progress.step == place.step)
        co_return nearest;
    Trainer trainer(run, std::move(nearest));
    for (const Progress& now = trainer.state().progress; now.step < place.step && trainer.canStep();) {
        trainer.advanceTo(std::min(place.step, now.step + trainer.stepsInSlice()));
        co_yield TaskProgress();
    }
    co_return trainer.state();
}

} // namespace nc
