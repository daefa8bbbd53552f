#pragma once

// What the file of one rule needs.
#include "core/learning/explain.h"
#include "core/learning/learner.h"
#include "core/learning/observation.h"
#include "core/learning/rule.h"

namespace nc::learning {

/// `rate` first, then the rule's own, then the order, the rate's decay, the epochs and the seed.
std::vector<Parameter> parametersWith(std::vector<Parameter> own, double rate = 0.1, double epochs = 1000);
Parameter epochsParameter(double initial);
Parameter seedParameter();
Parameter teacherParameter();

/// The `teacher` setting, which by default follows the data.
bool hasTeacher(const Setup& setup, const Stage& stage);

/// For rules whose t is the target d with a teacher, and the output y without.
class TeachableLearner : public LocalLearner {
public:
    using LocalLearner::LocalLearner;

protected:
    double t(NeuronId n) const { return isTaught ? d(n) : y(n); }

    const bool isTaught = hasTeacher(state.setup, state.stage());
};

template <class ConcreteLearner>
std::unique_ptr<Learner> make(State& state)
{
    return std::make_unique<ConcreteLearner>(state);
}

/// Requirements that several rules share. Each one after a failure does nothing.
class Requirements {
public:
    Requirements(const Setup& setup, const Stage& stage) : m_setup(setup), m_stage(stage) {}

    Requirements& inputs();
    Requirements& noDelays();
    Requirements& targets();
    /// Targets, and for each trained layer some of its own.
    Requirements& teacher();
    Requirements& dotProducts();
    /// `complaint` gets the layer's name as %1 and its activation's title as %2.
    Requirements& eachLayer(const std::function<bool(const Layer&)>& isFit, const Message& complaint);
    Requirements& that(bool holds, Problem problem);

    operator std::optional<Problem>() const { return m_problem; }

private:
    const Setup& m_setup;
    const Stage& m_stage;
    std::optional<Problem> m_problem;
};

} // namespace nc::learning
