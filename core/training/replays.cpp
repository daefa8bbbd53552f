#include "core/training/replays.h"

#include "core/learning/rule.h"
#include "core/training/trainer.h"

namespace nc {

namespace {
/// Calls visit(trainer) before each step of the present stage, from the trainer's step up to the snapshot's.
template <class Visit>
void replayStage(Trainer& trainer, const Snapshot& snapshot, Visit visit)
{
    for (const Progress& now = trainer.state().progress; trainer.canStep() && now.step < snapshot.step();
         trainer.advanceTo(now.step + 1)) {
        if (now.stage == snapshot.state->progress.stage)
            visit(trainer);
    }
}

std::vector<PastStep> lastStepsOf(const Snapshot& snapshot)
{
    constexpr Step mostListed = 16;
    const Step first = std::max<Step>(0, snapshot.step() - mostListed);
    const State* from = snapshot.history.front()->state.get();
    for (const auto& moment : snapshot.history)
        from = moment->state && moment->step <= first ? moment->state.get() : from;
    // The gaps between checkpoints grow with the run, and a frame cannot wait for a long replay.
    if (!from || first - from->progress.step > 20'000)
        return {};
    std::vector<PastStep> steps;
    Trainer trainer(snapshot.run, *from);
    trainer.advanceTo(first);
    replayStage(trainer, snapshot, [&](Trainer& at) {
        if (at.state().network().hasShapeOf(snapshot.network()))
            steps.push_back({at.state(), *at.traceNext()});
    });
    return steps;
}

std::vector<Readings::Patterns> storageOf(const Snapshot& snapshot)
{
    std::vector<Readings::Patterns> counts;
    const auto add = [&](const Readings& readings) {
        if (readings.patterns)
            counts.push_back(*readings.patterns);
    };
    // Where replaying is cheap, every pattern gets its count.
    const Index rows = snapshot.data().size();
    if (std::ssize(snapshot.history) <= snapshot.step() && snapshot.step() <= rows &&
        rows * rows * snapshot.network().weightCount() <= 30'000'000) {
        Trainer trainer(snapshot.run);
        replayStage(trainer, snapshot, [&](Trainer& at) { add(snapshot.rule().readings(at.state())); });
        add(snapshot.history.back()->readings);
        return counts;
    }
    for (const auto& moment : snapshot.history) {
        if (moment->stage == snapshot.state->progress.stage)
            add(moment->readings);
    }
    return counts;
}
} // namespace

void addReplays(Snapshot& snapshot)
{
    const Rule& rule = snapshot.rule();
    if (snapshot.next && rule.listsSteps && rule.listsSteps(*snapshot.state))
        snapshot.lastSteps = lastStepsOf(snapshot);
    if (rule.has(Capability::StoresPatterns) && snapshot.history.back()->readings.patterns)
        snapshot.storage = storageOf(snapshot);
}

} // namespace nc
