#include "core/kernels/kernels.h"
#include "core/kernels/targets.h"
#include "tests/core/experiments.h"

#include <hwy/targets.h>

using namespace nc;
using namespace nc::testing;

namespace {
/// The kernels of every set of instructions that this processor and this build have.
std::vector<Kernels> everyKernelSet()
{
    std::vector<Kernels> sets;
    for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
        hwy::SetSupportedTargetsForTest(targets);
        if (const Kernels set = chooseKernels(); sets.empty() || set.dotRows != sets.back().dotRows)
            sets.push_back(set);
    }
    hwy::SetSupportedTargetsForTest(0);
    return sets;
}

double unitsInLastPlace(double actual, long double exact)
{
    const double rounded = std::abs(static_cast<double>(exact));
    return static_cast<double>(std::abs(actual - exact) / (std::nextafter(rounded, infinity) - rounded));
}
} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

    const std::vector<Kernels> m_sets = everyKernelSet();

private slots:
    void matrixAndVectorAgreeWithEigen()
    {
        Random random(1);
        for (const Kernels& set : m_sets) {
            for (const Index rows : {1, 2, 7, 8, 21}) {
                for (const Index columns : {1, 2, 3, 8, 15, 16, 191}) {
                    const Matrix w = randomMatrix(rows, columns, random);
                    const Matrix x = randomMatrix(1, columns, random);
                    const Matrix u = randomMatrix(1, rows, random);
                    Matrix result = u;
                    set.squaredDistances({w.data(), rows, columns, x.data(), result.data(), result.data()});
                    NC_NEAR(result, u + (w.rowwise() - x.row(0)).rowwise().squaredNorm().transpose(), 1e-12);

                    set.dotRows({w.data(), rows, columns, x.data(), nullptr, result.data()});
                    NC_NEAR(result, x * w.transpose(), 1e-13);
                    for (Index i = 0; i < rows; ++i) {
                        double alone = 0;
                        set.dotRows({&w(i, 0), 1, columns, x.data(), nullptr, &alone});
                        QVERIFY(alone == result(i));
                    }

                    result = x;
                    set.combineRows({w.data(), rows, columns, u.data(), result.data(), result.data()});
                    NC_NEAR(result, x + u * w, 1e-13);

                    result = w;
                    set.addOuter(result.data(), rows, columns, -0.3, u.data(), x.data());
                    NC_NEAR(result, w - 0.3 * u.transpose() * x, 1e-15);
                }
            }
        }
    }

    void productsAgreeWithEigen()
    {
        Random random(2);
        const std::vector<std::array<Index, 3>> shapes{
            {1, 1, 1},     {5, 2, 9},    {15, 7, 2},    {11, 63, 5}, {7, 10, 259},
            {35, 67, 131}, {40, 128, 9}, {33, 79, 140}, {37, 1, 21}, {64, 3, 50}};
        for (const auto& [rows, columns, depth] : shapes) {
            const Matrix a = randomMatrix(rows, depth, random);
            const Matrix b = randomMatrix(depth, columns, random);
            const Matrix c = randomMatrix(rows, columns, random);
            const Matrix aTransposed = a.transpose();
            const Matrix bTransposed = b.transpose();
            const Matrix expected = a * b;
            for (const Kernels& set : m_sets) {
                Matrix result = c;
                const auto multiply = [&, depth = depth](Strided left, Strided right, Strided start,
                                                         double factor) {
                    set.multiply({c.rows(), c.cols(), depth, left, right, start, factor, result.data()});
                    return result;
                };
                NC_NEAR(multiply({aTransposed.data(), 1, rows}, {b.data(), columns}, {result.data(), columns},
                                 -2),
                        c - 2 * expected, 1e-12);
                NC_NEAR(multiply({a.data(), depth}, {bTransposed.data(), 1, depth}, {c.data(), 0}, 1),
                        expected.rowwise() + c.row(0), 1e-12);
                NC_NEAR(multiply({a.data(), depth}, {b.data(), columns}, {}, 1), expected, 1e-12);
                NC_NEAR(
                    multiply({a.data(), depth}, {bTransposed.data(), 1, depth}, {result.data(), columns}, 3),
                    4 * expected, 1e-12);
                NC_NEAR(multiply({a.data(), depth}, {bTransposed.data(), 1, depth}, {}, 1), expected, 1e-12);
            }
        }
    }

    void sigmoidsAreRightToTheLastDigits()
    {
        Random random(3);
        std::vector<double> s{0,    1e-300, -1e-9, 19.9,  20.1,      -708,    -740,
                              -760, 1000,   -1000, 1e300, -infinity, infinity};
        for (const double reach : {1e-3, 1.0, 5.0, 40.0, 750.0}) {
            for (int i = 0; i < 4002; ++i)
                s.push_back(random.uniform(-reach, reach));
        }
        std::vector<double> y(s.size());
        for (const Kernels& set : m_sets) {
            for (const bool isTanh : {true, false}) {
                const auto f = (isTanh ? set.tanh : set.logistic).value;
                f(1, s.data(), y.data(), std::ssize(s));
                for (std::size_t i = 0; i < s.size(); ++i) {
                    const long double x = s[i];
                    const double error =
                        unitsInLastPlace(y[i], isTanh ? std::tanh(x) : 1 / (1 + std::exp(-x)));
                    QVERIFY2(error <= 5, qPrintable(QString("%1 ulp at %2").arg(error).arg(s[i])));
                    double alone = 0;
                    f(1, &s[i], &alone, 1);
                    QVERIFY(alone == y[i] && std::abs(alone) <= 1);
                    const double opposite = -s[i];
                    f(1, &opposite, &alone, 1);
                    QVERIFY(!isTanh || alone == -y[i]);
                }
                f(1, &notANumber, y.data(), 1);
                QVERIFY(std::isnan(y[0]));
            }
        }
    }

    void joinedKernelsGiveTheBitsOfTheirParts()
    {
        Random random(4);
        for (const Kernels& set : m_sets) {
            for (const SigmoidKernels& f : {set.tanh, set.logistic}) {
                for (const auto& [rows, columns, a] : {std::tuple{1, 4, 1.0}, {15, 3, 0.7}, {7, 23, 30.0}}) {
                    const Matrix w = randomMatrix(rows, columns, random);
                    const Matrix x = randomMatrix(1, columns, random);
                    const Matrix u = randomMatrix(1, rows, random);
                    Matrix s = u;
                    Matrix y = u;
                    Matrix joinedS = u;
                    Matrix joinedY = u;
                    set.dotRows({w.data(), rows, columns, x.data(), u.data(), s.data()});
                    f.value(a, s.data(), y.data(), rows);
                    f.dotRowsThenValue({w.data(), rows, columns, x.data(), u.data(), joinedS.data()}, a,
                                       joinedY.data());
                    QVERIFY(joinedS == s && joinedY == y);

                    Matrix delta = y - u;
                    Matrix joined = u;
                    f.chain(a, y.data(), delta.data(), rows);
                    f.errorThenChain(a, y.data(), u.data(), joined.data(), rows);
                    QVERIFY(joined == delta);

                    delta = joined = x;
                    set.combineRows({w.data(), rows, columns, u.data(), nullptr, delta.data()});
                    f.chain(a, x.data(), delta.data(), columns);
                    f.combineRowsThenChain({w.data(), rows, columns, u.data(), nullptr, joined.data()}, a,
                                           x.data());
                    QVERIFY(joined == delta);
                }
            }
        }
    }

    void overflowIsFoundAtTheSameStepInShortCalls()
    {
        const Run run(
            setupOf("{'layers': [{'name': 'x', 'size': 1}, {'name': 'y', 'size': 1, 'activation': 'linear'}],"
                    "'links': [{'from': 'x', 'to': 'y'}], 'data': {'inputs': [1], 'targets': [3]},"
                    "'training': {'rule': 'gradient', 'rate': 1.05}}"));
        const State atOnce = stateAt(run, 100'000);
        QVERIFY(atOnce.progress.stop == Stop::Diverged && atOnce.progress.step > 5000);
        Trainer trainer(run);
        while (trainer.canStep())
            trainer.advanceTo(trainer.state().progress.step + 7);
        QVERIFY(sameState(trainer.state(), atOnce));
    }

    void momentumFadesWithoutSubnormals()
    {
        // The second input is 0, so its weight's velocity, set here, only decays.
        const Run run(
            setupOf("{'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': 1, 'activation': 'linear'}],"
                    "'links': [{'from': 'x', 'to': 'y'}], 'data': {'inputs': [[1, 0]], 'targets': [3]},"
                    "'training': {'rule': 'gradient', 'rate': 0.1, 'momentum': 0.9}}"));
        State state = stateAt(run, 1);
        state.memory.at("velocity/link/0")(1) = 1;
        Trainer trainer(run, state);
        trainer.advanceTo(10'000);
        const double velocity = trainer.state().memory.at("velocity/link/0")(1);
        QVERIFY(std::abs(velocity) < 1e-250 && std::fpclassify(velocity) != FP_SUBNORMAL);
    }
};

NC_TEST(KernelsTest)
#include "test_kernels.moc"
