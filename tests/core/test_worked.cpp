#include "core/course/exercises.h"
#include "core/course/worked_table.h"
#include "core/learning/rule.h"
#include "tests/runner.h"

#include <QTest>

#include <set>

using namespace nc;

class WorkedTest : public QObject {
    Q_OBJECT

    static Setup neuron(const char* activation, const char* rule, double rate)
    {
        Setup setup;
        setup.network.addInputs("x", 2);
        setup.network.addLayer("=y,\"1\"", 1, Activation(activation));
        setup.network.connect(0, 1);
        setup.network.links[0].weights << 1, -0.25;
        setup.network.layers[1].bias << 0.25;
        setup.data = share({.inputs = Matrix{{-1, 2}, {-2, -1}, {1.63, 2.21}, {0.24, -2.3}},
                            .targets = Matrix{{1}, {0}, {1}, {0}}});
        setup.plan.emplace_back(rule).settings.set("rate", rate);
        return setup;
    }

private slots:
    void perceptronStepsAreThoseWorkedByHand()
    {
        const WorkedTable table = workedTable(Run(neuron("threshold", "perceptron", 0.5)), 2);
        // s = −1 − 0.5 + 0.25, a miss; then s = −1 − 0.75 + 0.75, which is right.
        QCOMPARE(QString::fromStdString(workedCsv(table)).section('\n', 1),
                 "0,,\"'=y,\"\"1\"\"\",,,,,,,,,,,1,-0.25,0.25\n"
                 "1,1,\"'=y,\"\"1\"\"\",-1,2,-1.25,0,1,1,,-0.5,1,0.5,0.5,0.75,0.75\n"
                 "2,2,\"'=y,\"\"1\"\"\",-2,-1,-1,0,0,0,,0,0,0,0.5,0.75,0.75\n");
    }

    void gradientRowsObeyTheDeltaRule()
    {
        const WorkedTable table = workedTable(Run(neuron("logistic", "gradient", 0.3)), 9);
        QCOMPARE(table.rows.size(), 10U);
        for (std::size_t i = 1; i < table.rows.size(); ++i) {
            const WorkedRow& before = table.rows[i - 1];
            const WorkedRow& row = table.rows[i];
            const double y = 1 / (1 + std::exp(-before.weights.dot(row.x) - before.bias));
            QCOMPARE(row.y, y);
            QCOMPARE(row.delta, (y - row.d) * y * (1 - y));
            QVERIFY(row.weights.isApprox(before.weights - 0.3 * row.delta * row.x));
        }
    }

    void aDivergedRunEndsTheTableAndTooManyStepsAreRefused()
    {
        const Run run(neuron("linear", "gradient", 1000));
        const WorkedTable table = workedTable(run, 1000);
        QVERIFY(table.steps < 1000 && table.rows.back().weights.allFinite());
        QCOMPARE(table.remarks.size(), 1U);
        QVERIFY_THROWS_EXCEPTION(Error, workedTable(run, WorkedTable::mostRows + 1));
    }

    void variantsAreSeededDifferentAndRound()
    {
        const Setup setup = neuron("threshold", "perceptron", 0.47);
        const std::vector<Setup> variants = exerciseVariants(setup, {.variants = 30});
        QCOMPARE(variants.size(), 30U);
        std::set<std::string> solutions;
        for (const Setup& variant : variants) {
            QCOMPARE(variant.plan[0].settings["rate"], 0.5);
            const Matrix halves = 2 * variant.data->x();
            QVERIFY(identical(halves, halves.array().round().matrix()));
            solutions.insert(workedCsv(workedTable(Run(variant), 4)));
        }
        QCOMPARE(solutions.size(), 30U);
        const auto third = [&](std::uint64_t seed) {
            return workedCsv(workedTable(Run(exerciseVariants(setup, {.variants = 3, .seed = seed})[2]), 4));
        };
        QCOMPARE(third(1), workedCsv(workedTable(Run(variants[2]), 4)));
        QVERIFY(third(2) != third(1));
    }
};

NC_TEST(WorkedTest)
#include "test_worked.moc"
