#include "core/learning/problems.h"

#include "core/learning/rule.h"

namespace nc {

std::optional<Problem> findDataProblem(const Setup& setup)
{
    if (auto problem = findProblem(setup.network))
        return problem;
    if (setup.data->size() == 0)
        return Problem{Message::tr("There are no samples yet: add points, or choose some data.")};
    const Index columns = setup.data->x().cols();
    const Index inputs = setup.network.inputSize();
    if (inputs > 0 && columns != inputs) {
        return Problem{
            Message::tr("The data has %n input column(s), but the network takes %1.", nullptr, columns)
                .arg(inputs),
            setup.network.inputLayers().back()};
    }
    if (inputs == 0 && columns != setup.network.outputSize()) {
        return Problem{
            Message::tr("The network has no inputs, so each row must be a pattern for its %n output(s).",
                        nullptr, setup.network.outputSize())};
    }
    // Every row's outputs are kept; learning a series keeps those of every neuron.
    constexpr Index mostKeptValues = 25'000'000;
    Index kept = setup.network.outputSize();
    if (setup.network.hasDelays()) {
        for (const Layer& layer : setup.network.layers)
            kept += layer.size;
    }
    if (kept * setup.data->size() > mostKeptValues) {
        return Problem{Message::tr("This network can take at most %1 rows: use fewer rows, or fewer neurons.")
                           .arg(mostKeptValues / kept)};
    }
    return std::nullopt;
}

std::optional<Problem> findTrainingProblem(const Setup& setup, const Stage& stage)
{
    if (!stage.rule->learns)
        return findProblem(setup.network);
    if (auto problem = findDataProblem(setup))
        return problem;
    if (setup.data->trainingRows().empty())
        return Problem{Message::tr("Only test rows are left: add samples, or lower the test share.")};
    if (stage.layersIn(setup.network).empty())
        return Problem{Message::tr("There is nothing to train: every weight is frozen or absent.")};
    return stage.rule->check(setup, stage);
}

} // namespace nc
