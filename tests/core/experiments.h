#pragma once

// Ways to make, run and compare experiments in tests.
#include "core/base/random.h"
#include "core/file/format.h"
#include "core/training/timeline.h"
#include "tests/runner.h"

namespace nc::testing {

/// JSON written with apostrophes for its quotation marks.
inline std::string quoted(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

inline Setup setupOf(const std::string& text, const std::vector<Override>& overrides = {})
{
    return *readExperiment(testing::quoted(text), {}, {.overrides = overrides}).run.start;
}

inline State stateAt(const Run& run, Step step)
{
    Trainer trainer(run);
    trainer.advanceTo(step);
    return trainer.state();
}

inline State stateAt(const Setup& setup, Step step)
{
    return stateAt(Run(setup), step);
}

inline State finished(const Setup& setup)
{
    Trainer trainer{Run(setup)};
    trainer.advanceTo(std::numeric_limits<Step>::max(), Trainer::Stops::Obey);
    return trainer.state();
}

inline Matrix randomMatrix(Index rows, Index columns, Random& random, double low = -1, double high = 1)
{
    Matrix matrix(rows, columns);
    for (double& value : matrix.reshaped())
        value = random.uniform(low, high);
    return matrix;
}

/// Infinite for different shapes, and NaN if either holds one.
inline double gapBetween(const Matrix& a, const Matrix& b)
{
    if (a.rows() != b.rows() || a.cols() != b.cols())
        return infinity;
    return (a - b).cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
}

/// Bit for bit, in all that training depends on.
inline bool sameState(const State& a, const State& b)
{
    const auto sameEntry = [](const auto& x, const auto& y) {
        return x.first == y.first && identical(x.second, y.second);
    };
    return a.network() == b.network() && a.progress == b.progress && a.setup.plan == b.setup.plan &&
           a.setup.probe == b.setup.probe && identical(a.data().x(), b.data().x()) &&
           identical(a.data().d(), b.data().d()) && std::ranges::equal(a.memory, b.memory, sameEntry);
}

/// The message of the Error that some work throws; empty if it throws none.
template <class Work>
QString refusalOf(Work work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace nc::testing

#define NC_NEAR(actual, expected, tolerance)                                                                 \
    do {                                                                                                     \
        const double gap = nc::testing::gapBetween(actual, expected);                                        \
        QVERIFY2(gap <= (tolerance), qPrintable(QString(#actual " is off by %1").arg(gap)));                 \
    } while (false)
