#pragma once

#include "core/learning/learner.h"
#include "core/learning/problems.h"
#include "core/learning/schedule.h"
#include "core/training/run.h"

namespace nc {

/// Moves a state forward along a run. How the way is cut into calls makes no difference to the result.
class Trainer {
public:
    enum class Stops { Obey, Ignore };

    explicit Trainer(const Run& run);
    /// Continues from a state that this run has reached.
    Trainer(Run run, State state);
    Trainer(const Trainer&) = delete;
    Trainer& operator=(const Trainer&) = delete;

    const State& state() const { return m_state; }
    const std::optional<Problem>& problem() const { return m_problem; }
    bool canStep() const { return !m_problem && m_state.progress.stop != Stop::Diverged; }
    /// Steps from here to the end of the epoch.
    Index stepsLeftInEpoch() const;
    /// About a millisecond of work, but enough steps to outweigh the check for overflow.
    Step stepsInSlice() const;

    /// Trains up to a step, counted from the start. Divergence or a problem ends it sooner, and so does
    /// any other stop that is met on the way and obeyed.
    void advanceTo(Step step, Stops stops = Stops::Ignore);
    /// The next step, worked out on a copy. Empty if there can be none.
    std::optional<Trace> traceNext(std::optional<NeuronId> focus = std::nullopt) const;

private:
    void bind();
    void advanceWhileFinite(Step step, Stops stops);
    void takeSteps(Step step, Stops stops, Trace* trace = nullptr);
    void beginEpoch();
    void endEpoch();

    Run m_run;
    State m_state;
    std::vector<std::pair<WeightId, double>> m_held;
    std::optional<State> m_finite; ///< An earlier state, with no event since, to go back to after overflow.
    std::optional<Problem> m_problem;
    std::unique_ptr<Learner> m_learner;
    Schedule m_schedule{m_state.stage()};
    std::vector<int> m_order;
    double m_rate = 0;
};

} // namespace nc
