#pragma once

#include "core/training/snapshot.h"
#include "core/training/trainer.h"

namespace nc {

/// A run that can be wound either way. Going back restores a checkpoint and replays; checkpoints thin
/// out as the run grows, so memory stays level.
class Timeline {
public:
    /// Asked between short slices of work; true breaks off where the work has got to.
    using Interrupt = std::function<bool()>;

    explicit Timeline(Run run = Run());
    /// Another that has the same past, and goes on by itself.
    Timeline fork() const;

    const Run& run() const { return m_run; }
    /// Keeps the past as far as the two runs share it.
    void setRun(Run run);
    const State& state() const { return m_trainer->state(); }

    /// Goes to a step, or as near as the run gets.
    void seek(Step step, const Interrupt& interrupt = {});
    /// Goes on to a step, or to the first stop on the way.
    void play(Step step, const Interrupt& interrupt = {});
    /// Finds out where the run ends, if it can before the interrupt, and comes back.
    void lookAhead(const Interrupt& interrupt);

    enum class Scores {
        Exact,
        Recent, ///< They may be those of up to eight epochs ago, as finding them costs half an epoch.
    };
    Snapshot snapshot(std::optional<NeuronId> focus = std::nullopt, Scores scores = Scores::Exact);

private:
    void reset();
    void takeNamesOf(Run run);
    void restoreNearest(Step step);
    void advance(Step step, Trainer::Stops stops, const Interrupt& interrupt);
    Step strideAt(Step step) const;
    void record();
    void limitVersionsOfData();
    bool hasRecentEvaluation() const;
    std::shared_ptr<const Moment> moment(const Evaluation& scores, bool withCheckpoint) const;
    std::shared_ptr<const Evaluation> evaluation();

    Run m_run;
    std::unique_ptr<Trainer> m_trainer;
    std::map<Step, std::shared_ptr<const Moment>> m_moments;
    /// The state at the last edit's step but before it, which spares a replay while that edit goes on.
    std::optional<State> m_unedited;
    bool m_isExpensive = false; ///< Whether evaluations are, so that moments are few.
    Step m_finestStride = 1;
    Step m_checkpointStride = 1;
    Step m_furthest = 0;
    std::optional<Step> m_end;

    // The last evaluation and what it was made from.
    std::shared_ptr<const Evaluation> m_evaluation;
    Setup m_evaluated;
    Progress m_evaluatedAt;
};

} // namespace nc
