#include "core/training/prediction.h"

#include "core/base/numbers.h"
#include "core/data/matching.h"
#include "core/data/rows.h"
#include "core/table/csv_writer.h"
#include "core/training/trainer.h"

#include <cmath>
#include <unordered_set>

namespace nc {

namespace {
void scoreClasses(Prediction& result, const Samples& model, const Dataset& table)
{
    Dataset& rows = result.rows;
    std::vector<int> classes = classesLike(model, table);
    for (std::size_t i = 0; i < classes.size(); ++i) {
        if (classes[i] >= 0)
            continue;
        classes[i] = static_cast<int>(rows.classNames.size());
        rows.classNames.push_back(table.classNames[i]);
        if (result.remarks.size() < 5) {
            result.remarks.push_back(
                Message::tr("The network was not trained on the class “%1”, so its rows count as wrong.")
                    .arg(table.classNames[i]));
        }
    }
    for (const int label : table.labels)
        rows.labels.push_back(label < 0 ? -1 : classes[label]);
    // Classes that have no names are told by their targets.
    if (const Matrix codes = targetsLike(model.dataset(), table); codes.cols() > 0)
        rows.labels = classesOf(codes, model.codes(), true);
    for (std::size_t row = 0; row < rows.labels.size(); ++row) {
        result.scored += rows.labels[row] >= 0 ? 1 : 0;
        result.score.errors += rows.labels[row] >= 0 && rows.labels[row] != result.labels[row] ? 1 : 0;
    }
    if (result.scored > 0)
        result.score.accuracy =
            1 - static_cast<double>(result.score.errors) / static_cast<double>(result.scored);
}

void scoreTargets(Prediction& result, const Samples& model, const Dataset& table)
{
    const Matrix& targets = result.rows.targets = targetsLike(model.dataset(), table);
    std::vector<int> answered = allRows(targets.rows());
    std::erase_if(answered, [&](int row) { return targets.row(row).hasNaN(); });
    result.scored = std::ssize(answered);
    scoreNumbers(result.score, result.outputs, targets, answered);
}

Index rowsSeenInTraining(const Samples& model, const Matrix& inputs)
{
    std::unordered_set<std::string_view> seen;
    for (const int row : model.trainingRows())
        seen.insert(bytesOfRow(model.dataset().inputs, row));
    return std::ranges::count_if(allRows(inputs.rows()),
                                 [&](int row) { return seen.contains(bytesOfRow(inputs, row)); });
}
} // namespace

Dataset layoutOf(const Setup& setup)
{
    Dataset layout = withRows(setup.data->dataset(), {});
    if (layout.inputs.cols() == 0) {
        const Network& network = setup.network;
        layout = {.inputs = Matrix(0, network.inputSize() > 0 ? network.inputSize() : network.outputSize())};
    }
    return layout;
}

Message scoreText(const Score& score)
{
    if (!std::isnan(score.accuracy))
        return Message::tr("%1 right, %n wrong", nullptr, score.errors).arg(percentOf(score.accuracy));
    if (std::isnan(score.rmse))
        return {};
    return std::isnan(score.r2) ? Message::verbatim("RMSE %1").arg(score.rmse)
                                : Message::verbatim("RMSE %1, R² %2").arg(score.rmse).arg(score.r2);
}

std::string csvOf(const Prediction& prediction, char decimalMark)
{
    return writeCsv(prediction.rows,
                    {prediction.outputs, prediction.labels, prediction.winners, prediction.origins},
                    decimalMark);
}

Prediction predict(const State& state, const Dataset& table)
{
    const Samples& model = state.data();
    const Dataset layout = layoutOf(state.setup);
    Prediction result{
        .rows = {.source = table.source,
                 .inputs = inputsLike(layout, table),
                 .inputNames = areOwnNames(layout.inputNames) ? layout.inputNames : table.inputNames,
                 .targetNames = layout.targetNames}};
    State asked = state;
    asked.setup.data =
        share({.inputs = model.x().cols() > 0 ? model.prepared(result.rows.inputs) : result.rows.inputs});
    if (const auto problem = findDataProblem(asked.setup))
        throw Error(problem->message);
    Evaluation evaluation = evaluate(asked);
    result.outputs = model.inOwnUnits(evaluation.outputs);
    result.winners = std::move(evaluation.winners);
    if (!targetsFit(state.setup))
        return result;

    if (model.classCount() > 0) {
        result.rows.classNames = model.classNames();
        result.labels = classesOf(evaluation.outputs, model.codes(), hasStepOutputs(state.network()));
        scoreClasses(result, model, table);
    } else {
        scoreTargets(result, model, table);
    }
    if (const Index seen = result.scored > 0 ? rowsSeenInTraining(model, result.rows.inputs) : 0; seen > 0) {
        result.remarks.push_back(Message::tr(
            "%n row(s) also stand among the training rows, so the score says less about new data.", nullptr,
            seen));
    }
    return result;
}

} // namespace nc
