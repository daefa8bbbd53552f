#pragma once

#include "core/training/evaluation.h"
#include "core/training/run.h"
#include "core/training/trace.h"

namespace nc {

/// One recorded point of a run's past.
struct Moment {
    Step step = 0;
    int stage = 0;
    Index weights = 0; ///< How many the network had.
    Score training;
    Score test;
    Vector readings; ///< Whatever the rule's `readings` gave.
    /// A checkpoint. Null at some moments of a large network, to stay within memory.
    std::shared_ptr<const State> state;
};

/// Everything that any view shows of one step. It never changes, so it can cross threads.
struct Snapshot {
    Run run;
    std::shared_ptr<const State> state;
    std::shared_ptr<const Evaluation> evaluation;
    bool evaluationLags = false;    ///< It is of an earlier step. That happens only where it was asked for.
    std::optional<Trace> next;      ///< The step about to be taken.
    std::optional<Problem> problem; ///< Why there can be none.
    /// Moments from the start, ending with this very step.
    std::vector<std::shared_ptr<const Moment>> history;
    /// They are at most this far apart, except across the part of a saved run that was not replayed.
    Step stride = 1;
    /// Every earlier moment that was recorded. They lie closer the nearer they are to the start.
    std::vector<std::shared_ptr<const Moment>> past;
    Step furthest = 0;       ///< The furthest step known.
    std::optional<Step> end; ///< Where the run stops by itself, if that is known.
    Index epochLength = 0;

    Step step() const { return state->progress.step; }
    const Network& network() const { return state->network(); }
    const Samples& data() const { return state->data(); }
    const Rule& rule() const { return state->rule(); }
    bool isEvaluated() const { return evaluation->outputs.size() > 0; }
};

/// A state alone, with no scores, no past and no next step.
Snapshot unevaluated(Run run, State state);

/// Why the run stopped here, with a next thing to try; empty if it has not.
Message verdict(const State& state, const Evaluation& evaluation);

/// What deserves notice at this step, such as a neuron that never wins.
std::vector<Message> remarks(const Snapshot& snapshot);

} // namespace nc
