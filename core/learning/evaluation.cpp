#include "core/learning/evaluation.h"

#include "core/kernels/counts.h"
#include "core/kernels/kernels.h"
#include "core/learning/problems.h"
#include "core/learning/rule.h"
#include "core/network/ticks.h"

namespace nc {

namespace {
/// Calls visit(signals, firstSample, count) until all rows are covered; the samples start at row 1.
template <class Visit>
void forEachStretch(const State& state, const Wiring& wiring, Visit visit)
{
    const Network& network = state.network();
    const Matrix& x = state.data().x();
    const bool settles = wiring.inputs.empty() || (network.hasDelays() && !state.rule().readsSeries);
    const Index stretch = settles || network.hasDelays() ? 1 : std::min(rowsInCache, x.rows());
    Signals signal(network, stretch);
    for (Index first = 0; first < x.rows(); first += stretch) {
        const Index count = std::min(stretch, x.rows() - first);
        if (settles)
            signal =
                startingSignals(network, wiring, wiring.inputs.empty() ? Vector(x.row(first)) : Vector());
        signal.setInputs(wiring, x, first, count);
        if (settles)
            settle(network, wiring, signal, 200);
        else
            forward(network, wiring, signal, {1, count});
        visit(signal, first, count);
        if (network.hasDelays())
            signal.carryOver(1);
    }
}

Score scoreOf(const std::vector<int>& rows, const Vector& losses, const Evaluation& evaluation,
              const Samples& data)
{
    Score score;
    if (rows.empty())
        return score;
    double total = 0;
    Index counted = 0;
    for (const int row : rows) {
        if (losses(row) != Rule::notCounted) {
            total += losses(row);
            ++counted;
        }
        if (!evaluation.predicted.empty() && evaluation.predicted[row] != data.labels()[row])
            ++score.errors;
    }
    if (counted > 0)
        score.loss = total / static_cast<double>(counted);
    if (data.classCount() == 0 && data.d().cols() == evaluation.outputs.cols())
        scoreNumbers(score, evaluation.outputs, data.d(), rows, data.dataset().targetScaling.divisor);
    if (!evaluation.predicted.empty())
        score.accuracy =
            static_cast<double>(std::ssize(rows) - score.errors) / static_cast<double>(rows.size());
    return score;
}
} // namespace

void scoreNumbers(Score& score, const Matrix& y, const Matrix& d, const std::vector<int>& rows,
                  const Vector& units)
{
    if (rows.empty())
        return;
    const auto count = static_cast<double>(rows.size());
    const auto targets = static_cast<double>(d.cols());
    score.rmse = score.r2 = 0;
    for (Index j = 0; j < d.cols(); ++j) {
        const double origin = d(rows.front(), j); // So that a constant target has exactly no variance.
        double mean = 0;
        for (const int row : rows)
            mean += (d(row, j) - origin) / count;
        double residual = 0;
        double total = 0;
        for (const int row : rows) {
            residual += std::pow(y(row, j) - d(row, j), 2);
            total += std::pow(d(row, j) - origin - mean, 2);
        }
        const double unit = units.size() > 0 ? units(j) : 1;
        score.rmse = std::hypot(score.rmse, unit * std::sqrt(residual / count / targets));
        score.r2 += total > 0 ? (1 - residual / total) / targets : notANumber;
    }
}

std::vector<int> classesOf(const Matrix& outputs, const Matrix& codes, bool exactly)
{
    std::vector<int> classes(outputs.rows(), -1);
    const Vector lengths = codes.rowwise().squaredNorm().transpose();
    Matrix dots(std::min(rowsInCache, outputs.rows()), codes.rows());
    for (Index row = 0; row < outputs.rows(); ++row) {
        if (row % rowsInCache == 0) {
            kernels().multiply({.rows = std::min(rowsInCache, outputs.rows() - row),
                                .columns = codes.rows(),
                                .depth = codes.cols(),
                                .a = {&outputs(row, 0), codes.cols(), 1},
                                .b = {codes.data(), 1, codes.cols()},
                                .result = dots.data()});
        }
        int best = -1;
        double nearest = infinity;
        for (int label = 0; label < codes.rows(); ++label) {
            // ‖y − c‖² less ‖y‖², which would swamp the difference between classes for a huge output.
            const double distance = lengths(label) - 2 * dots(row % rowsInCache, label);
            // Midway between two classes, a single output counts as firing.
            if (distance < nearest || (distance == nearest && codes.cols() == 1 && codes(label, 0) == 1)) {
                nearest = distance;
                best = label;
            }
        }
        if (best >= 0 &&
            (!exactly || std::equal(&codes(best, 0), &codes(best, 0) + codes.cols(), &outputs(row, 0))))
            classes[row] = best;
    }
    return classes;
}

bool targetsFit(const Setup& setup)
{
    return setup.data->hasTargets() && setup.data->d().cols() == setup.network.outputSize();
}

bool hasStepOutputs(const Network& network)
{
    return std::ranges::all_of(network.outputLayers(),
                               [&](int layer) { return network.layers[layer].activation->isStep(); });
}

int competitiveLayer(const Network& network)
{
    const auto found = std::ranges::find_if(network.layers, [](const Layer& layer) {
        return !layer.isInput() && layer.activation->isCompetitive();
    });
    return found == network.layers.end() ? -1 : static_cast<int>(found - network.layers.begin());
}

int classOf(const Eigen::Ref<const Vector>& outputs, const Matrix& codes, bool exactly)
{
    return classesOf(outputs, codes, exactly).front();
}

Evaluation evaluate(const State& state)
{
    Evaluation result;
    if (findDataProblem(state.setup))
        return result;
    const Network& network = state.network();
    const Samples& data = state.data();
    const Wiring wiring(network);
    const bool ruleFits = !findTrainingProblem(state.setup, state.stage());
    const Rule::Loss lossOf = ruleFits ? state.rule().loss(state, wiring) : outputLoss(state, wiring);
    const int competitive = competitiveLayer(network);

    Vector losses(data.size());
    result.outputs.resize(data.size(), network.outputSize());
    forEachStretch(state, wiring, [&](const Signals& signal, Index first, Index count) {
        const Matrix outputs = signal.outputs(wiring, 1, count);
        std::copy_n(outputs.data(), outputs.size(), &result.outputs(first, 0));
        for (Index row = 1; row <= count; ++row) {
            losses(first + row - 1) = lossOf(signal, row, first + row - 1);
            if (competitive >= 0) {
                const auto y = signal.y[competitive].row(row);
                result.winners.push_back(
                    static_cast<int>(std::find(y.data(), y.data() + y.size(), 1.0) - y.data()));
            }
        }
    });

    if (targetsFit(state.setup) && data.classCount() > 0)
        result.predicted = classesOf(result.outputs, data.codes(), hasStepOutputs(network));
    result.training = scoreOf(data.trainingRows(), losses, result, data);
    result.test = scoreOf(data.testRows(), losses, result, data);
    return result;
}

} // namespace nc
