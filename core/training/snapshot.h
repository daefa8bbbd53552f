#pragma once

#include "core/learning/evaluation.h"
#include "core/learning/observation.h"
#include "core/learning/trace.h"
#include "core/training/run.h"

namespace nc {

struct PastStep {
    State before;
    Trace trace;
};

/// Everything that any view shows of one step. It never changes, so it can cross threads.
struct Snapshot : Observation {
    Run run;
    bool evaluationLags =
        false; ///< The evaluation is of an earlier step. That happens only where it was asked for.
    std::optional<Trace> next;      ///< The step about to be taken.
    std::optional<Problem> problem; ///< Why there can be none.
    /// The history's moments are at most this far apart, except across the part of a saved run that was not
    /// replayed.
    Step stride = 1;
    /// Every earlier moment that was recorded. They lie closer the nearer they are to the start.
    std::vector<std::shared_ptr<const Moment>> past;
    Step furthest = 0;       ///< The furthest step known.
    std::optional<Step> end; ///< Where the run stops by itself, if that is known.
    Index epochLength = 0;
    /// The stage's last steps before this one, if the rule lists its steps.
    std::optional<std::vector<PastStep>> lastSteps;
    /// The patterns stored and stable all through the stage, if the rule counts them.
    std::vector<Readings::Patterns> storage;
};

/// A state alone, with no scores, no past and no next step.
Snapshot unevaluated(Run run, State state);

/// Why the run stopped here, with a next thing to try; empty if it has not.
Message verdict(const State& state, const Evaluation& evaluation);

/// What deserves notice at this step, such as a neuron that never wins.
std::vector<Message> remarks(const Snapshot& snapshot);

} // namespace nc
