// What the lessons on Hebb, rivals, maps and memories claim.
#include "core/data/projection.h"
#include "core/experiment/switch_rule.h"
#include "core/rules/hebb/pseudoinverse.h"
#include "core/rules/hopfield/recall.h"
#include "core/rules/kohonen/maps.h"
#include "core/rules/run/run.h"
#include "tests/core/experiments.h"
#include "tests/core/folds.h"
#include "ui/files/lessons.h"

using namespace nc;
using namespace nc::testing;

namespace {
Setup lessonSetup(const std::string& id)
{
    return *openLesson(id).run.start;
}

Matrix trainedWeights(const Setup& setup)
{
    return finished(setup).network().links[0].weights;
}

Vector lastLayerOutputs(const State& state)
{
    return runningSignals(state).y.back().row(0);
}
} // namespace

class MemoryLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void hebbLearnsAndOnlyInBipolarCoding()
    {
        const State bipolar = finished(lessonSetup("hebb"));
        NC_NEAR(bipolar.network().links[0].weights, (Matrix{{2, 2}}), 0);
        QCOMPARE(bipolar.network().layers[1].bias(0), -2.0);
        QCOMPARE(evaluate(bipolar).training.errors, 0);
        const State binary = finished(lessonSetup("hebb-binary"));
        NC_NEAR(binary.network().links[0].weights, (Matrix{{1, 1}}), 0);
        QCOMPARE(binary.network().layers[1].bias(0), 1.0);
        NC_NEAR(evaluate(binary).outputs, Matrix::Ones(4, 1), 0);
    }

    void decayBoundsTheGrowth()
    {
        Setup setup = lessonSetup("hebb-decay");
        NC_NEAR(trainedWeights(setup), (Matrix{{30, 30}}), 0);
        setup.plan[0].settings.set("decay", 0.1);
        QCOMPARE_LT(trainedWeights(setup).maxCoeff(), 10);
    }

    void anAssociatorIsExactOnlyForOrthonormalInputs()
    {
        const State exact = finished(lessonSetup("associator"));
        NC_NEAR(evaluate(exact).outputs, exact.data().d(), 0);
        const State mixed = finished(lessonSetup("pseudoinverse"));
        const Samples& data = mixed.data();
        QCOMPARE_GT(gapBetween(evaluate(mixed).outputs, data.d()), 0.4);
        NC_NEAR(data.x() * pseudoinverseWeights(data.x(), data.d()).transpose(), data.d(), 1e-12);
    }

    void ojaRestsOnTheAxisWhereHebbRunsAway()
    {
        Setup setup = lessonSetup("oja");
        const Vector w = trainedWeights(setup);
        QVERIFY(std::abs(w.norm() - 1) < 0.01);
        QCOMPARE_GT(std::abs(w.normalized().dot(principalComponents(setup.data->x()).axes.row(0))), 0.999);
        switchRule(setup, 0, "hebb");
        QCOMPARE_GT(trainedWeights(setup).norm(), 20);
    }

    void bumpsFitBetterThanAStaircase()
    {
        const Evaluation stairs = evaluate(finished(lessonSetup("counterpropagation")));
        std::vector<double> levels(stairs.outputs.data(), stairs.outputs.data() + stairs.outputs.size());
        QCOMPARE(std::unique(levels.begin(), levels.end()) - levels.begin(), 8);
        const State bumps = finished(lessonSetup("radial-basis"));
        QCOMPARE_LT((evaluate(bumps).outputs - bumps.data().d()).norm(),
                    (stairs.outputs - bumps.data().d()).norm() * 0.6);
    }

    void rivalsLeaveOneWinner()
    {
        NC_NEAR(lastLayerOutputs(stateAt(lessonSetup("maxnet"), 5)), (Vector{{0, 0, 0, 0.421}}), 5e-4);
        QCOMPARE_GT(lastLayerOutputs(stateAt(lessonSetup("maxnet"), 4))(2), 0);
        QCOMPARE(lastLayerOutputs(stateAt(lessonSetup("hamming"), 1))(1), 21.0);
        NC_NEAR(lastLayerOutputs(finished(lessonSetup("hamming"))).cwiseSign(), (Vector{{0, 1, 0, 0}}), 0);
    }

    void cornersComeOutBrightest()
    {
        const Vector y = lastLayerOutputs(finished(lessonSetup("edges")));
        QCOMPARE((y.array() == y.maxCoeff()).count(), 4);
        NC_NEAR(y({18, 21, 42, 45}), Vector::Constant(4, y.maxCoeff()), 0);
        NC_NEAR(y({0, 27}), (Vector{{1.0, 2.0}}), 0);
    }

    void aWideRadiusOrdersAMap()
    {
        Setup chain = lessonSetup("chain");
        QCOMPARE_LT(uMatrix({}, trainedWeights(chain)).mean(), 0.3);
        chain.plan[0].settings.set("radius", 0);
        QCOMPARE_GT(uMatrix({}, trainedWeights(chain)).mean(), 0.5);
        Setup sheet = lessonSetup("map");
        QCOMPARE(foldedCells(trainedWeights(sheet), 7), 0);
        sheet.plan[0].settings.set("radius", 0.5);
        QCOMPARE_GT(foldedCells(trainedWeights(sheet), 7), 0);
    }

    void onlySetosaIsCutOff()
    {
        const State state = finished(lessonSetup("u-matrix"));
        const std::vector<int> winners = evaluate(state).winners;
        const auto gap = [&](int a, int b) {
            double least = infinity;
            for (int i = 50 * a; i < 50 * a + 50; ++i) {
                for (int j = 50 * b; j < 50 * b + 50; ++j)
                    least =
                        std::min(least, state.network().layers[1].lattice->distance(winners[i], winners[j]));
            }
            return least;
        };
        QCOMPARE_GT(gap(0, 2), 1);
        QCOMPARE_GT(gap(0, 1), 0);
        QCOMPARE_LE(gap(1, 2), 1);
        // The darkest cell lies by setosa.
        Index darkest = 0;
        uMatrix(*state.network().layers[1].lattice, state.network().links[0].weights).maxCoeff(&darkest);
        QVERIFY(std::any_of(winners.begin(), winners.begin() + 50, [&](int winner) {
            return state.network().layers[1].lattice->distance(winner, darkest) <= 2;
        }));
    }

    void recallEndsAsTheLessonsSay()
    {
        const State stored = finished(lessonSetup("hopfield-storage"));
        QCOMPARE(stored.network().links[0].weights(0, 1), 0.0);
        const State letter = finished(lessonSetup("hopfield"));
        QCOMPARE((letter.setup.probe.state.array() != letter.data().x().row(0).array()).count(), 20);
        NC_NEAR(lastLayerOutputs(letter), letter.data().x().row(0), 0);
        const State blend = finished(lessonSetup("spurious"));
        NC_NEAR(lastLayerOutputs(blend), blend.data().x().colwise().sum().cwiseSign(), 0);
        QCOMPARE(unstableNeurons(blend.network(), -blend.data().x()), (std::vector<Index>{0, 0, 0}));
        const Setup cycle = lessonSetup("cycle");
        NC_NEAR(lastLayerOutputs(stateAt(cycle, 2)), -cycle.probe.state, 0);
        QCOMPARE(finished(cycle).progress.stop, Stop::Cycle);
    }

    void anOverloadedMemoryLosesPatterns()
    {
        const Setup setup = lessonSetup("capacity");
        const auto stableAfter = [&](Index count) {
            return std::ranges::count(
                unstableNeurons(stateAt(setup, count).network(), setup.data->x().topRows(count)), 0);
        };
        QCOMPARE(stableAfter(8), 8);
        QCOMPARE_LT(stableAfter(14), 14);
        QCOMPARE(stableAfter(30), 1);
    }
};

NC_TEST(MemoryLessonsTest)
#include "test_memory_lessons.moc"
