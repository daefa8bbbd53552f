#include "core/training/trainer.h"

#include "core/learning/rule.h"

#include <utility>

namespace nc {

Trainer::Trainer(const Run& run) : Trainer(run, State{.setup = *run.start}) {}

Trainer::Trainer(Run run, State state) : m_run(std::move(run)), m_state(std::move(state))
{
    bind();
}

/// Prepares for the state's present shape, data and stage.
void Trainer::bind()
{
    const Stage& stage = m_state.stage();
    m_learner = nullptr;
    m_problem = findTrainingProblem(m_state.setup, stage);
    if (m_problem)
        return;
    m_schedule = Schedule(stage);
    m_learner = stage.rule->learner(m_state);
    m_held.clear();
    for (const WeightId weight : m_state.network().singlyFrozen())
        m_held.emplace_back(weight, m_state.network().weight(weight));
    m_schedule.arrange(m_order, m_state.data(), m_state.progress);
    // Rows may have been deleted from under a half-done epoch.
    m_state.progress.position = std::min(m_state.progress.position, m_learner->epochLength() - 1);
    m_rate = m_schedule.rateAt(m_state.progress);
}

Index Trainer::stepsLeftInEpoch() const
{
    return m_learner ? m_learner->epochLength() - m_state.progress.position : 0;
}

Step Trainer::stepsInSlice() const
{
    return std::max<Step>(64, 4'000'000 / (m_state.network().weightCount() + 200));
}

void Trainer::beginEpoch()
{
    m_rate = m_schedule.rateAt(m_state.progress);
    if (m_schedule.isShuffled)
        m_schedule.arrange(m_order, m_state.data(), m_state.progress);
}

void Trainer::endEpoch()
{
    Progress& progress = m_state.progress;
    ++progress.epoch;
    ++progress.stageEpoch;
    const Learner::Verdict verdict = m_learner->endEpoch();
    progress.position = 0;
    progress.changed = false;
    progress.stop = verdict.stop;
    // Whoever plays on past the limit gets as many epochs again.
    if (progress.stop == Stop::None && progress.stageEpoch % m_schedule.epochs == 0)
        progress.stop = Stop::Limit;

    if (progress.stop != Stop::None && progress.stage + 1 < std::ssize(m_state.setup.plan)) {
        ++progress.stage;
        progress.stageEpoch = 0;
        progress.stop = Stop::None;
        m_state.memory.clear();
        bind();
    } else if (verdict.reshaped) {
        bind();
    } else {
        beginEpoch();
    }
}

void Trainer::takeSteps(Step step, Stops stops, Trace* trace)
{
    Progress& progress = m_state.progress;
    while (progress.step < step && !m_problem) {
        const Index count = m_held.empty() ? std::min<Step>(step - progress.step, stepsLeftInEpoch()) : 1;
        progress.stop = Stop::None;
        m_learner->present({m_order, progress.position, progress.position + count, m_rate}, trace);
        // A rule may change a whole matrix at once, so single frozen weights are put back after each step.
        for (const auto& [weight, value] : m_held)
            m_state.setup.network.weight(weight) = value;
        progress.step += count;
        progress.position += count;
        if (trace)
            return;
        if (stepsLeftInEpoch() == 0)
            endEpoch();
        if (stops == Stops::Obey && progress.stop != Stop::None)
            return;
    }
}

/// Checking every step would cost as much as taking it. Overflow is permanent, so check at the end, and
/// only after one go back and halve the way to the last finite step.
void Trainer::advanceWhileFinite(Step step, Stops stops)
{
    // Copying a large state costs as much as many steps, so a recent copy serves several short calls.
    constexpr Step oldestCopy = 4096;
    const Step from = m_state.progress.step;
    if (!m_finite || from - m_finite->progress.step >= oldestCopy)
        m_finite = m_state;
    takeSteps(step, stops);
    const auto isFinite = [](const auto& entry) { return (entry.second * 0.0).sum() == 0; };
    if (m_state.network().isFinite() && std::ranges::all_of(m_state.memory, isFinite))
        return;
    const Step bad = m_state.progress.step;
    m_state = *std::exchange(m_finite, std::nullopt);
    bind();
    takeSteps(from, Stops::Ignore);
    if (bad == from + 1) {
        m_state.progress.stop = Stop::Diverged;
        return;
    }
    advanceWhileFinite(from + (bad - from) / 2, Stops::Ignore);
    if (canStep())
        advanceWhileFinite(bad, Stops::Ignore);
}

void Trainer::advanceTo(Step step, Stops stops)
{
    constexpr Step longestUnchecked = 1 << 16;
    while (m_state.progress.step < step && canStep()) {
        const Step landmark = m_run.landmarkAfter(m_state.progress.step);
        advanceWhileFinite(std::min({step, landmark, m_state.progress.step + longestUnchecked}), stops);
        if (m_state.progress.step == landmark) {
            m_finite.reset();
            m_run.arrive(m_state);
            bind();
        }
        if (stops == Stops::Obey && m_state.progress.stop != Stop::None)
            return;
    }
}

std::optional<Trace> Trainer::traceNext(std::optional<NeuronId> focus) const
{
    if (!canStep())
        return std::nullopt;
    Trace trace;
    if (focus && m_state.network().contains(*focus) && !m_state.network().layers[focus->layer].isInput())
        trace.focus = focus;
    Trainer copy(m_run, m_state);
    copy.takeSteps(m_state.progress.step + 1, Stops::Ignore, &trace);
    trace.after = std::move(copy.m_state.setup.network);
    return trace;
}

} // namespace nc
