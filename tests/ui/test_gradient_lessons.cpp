#include "core/network/forward.h"
#include "core/rules/gradient/landscape.h"
#include "core/rules/gradient/topology.h"
#include "core/training/start.h"
#include "tests/core/experiments.h"
#include "tests/ui/driver.h"
#include "ui/figures/parts/regions.h"
#include "ui/files/builtin_data.h"
#include "ui/files/lessons.h"
#include "ui/plot/geometry.h"

#include <set>

using namespace nc;
using namespace nc::testing;

/// What each lesson on gradient learning says will happen.
class TestGradientLessons : public QObject {
    Q_OBJECT

    static Setup lesson(const std::string& id, const std::map<std::string, double>& settings = {})
    {
        Setup setup = *openLesson(id).run.start;
        for (const auto& [key, value] : settings)
            setup.plan[0].settings.set(key, value);
        return setup;
    }
    static Setup on(Setup setup, const std::string& data, Origin origin = Origin::BuiltIn)
    {
        fitToData(setup, builtInDataset(data), origin);
        drawMissingWeights(setup);
        return setup;
    }
    static Score scoreOf(const Setup& setup) { return evaluate(finished(setup)).training; }
    static double outputAt(const State& state, double x)
    {
        return respond(state.network(), Wiring(state.network()), Matrix::Constant(1, 1, x)).y.back()(1, 0);
    }

private slots:
    void lmsZigzagsUnlessTheBatchIsWhole()
    {
        const auto everRises = [](const Setup& setup) {
            for (Step step = 1; step <= 90; ++step) {
                if (evaluate(stateAt(setup, step)).training.loss >
                    evaluate(stateAt(setup, step - 1)).training.loss)
                    return true;
            }
            return false;
        };
        QVERIFY(everRises(lesson("lms")));
        QVERIFY(!everRises(lesson("lms", {{"batch", 0}})));
    }

    void oneSigmoidCannotLearnXor()
    {
        QCOMPARE(scoreOf(lesson("sigmoid-neuron")).accuracy, 1.0);
        QVERIFY(scoreOf(on(lesson("sigmoid-neuron"), "xor")).accuracy < 1);
    }

    void theSurfaceIsTheLossAndAStepMakesItFlat()
    {
        State state{lesson("error-surface")};
        const WeightId w{{1, 0}, 0, 0};
        const WeightId b{{1, 0}};
        const Matrix places = (Matrix(3, 2) << -2, 2, -2 + 1e-6, 2, -2, 2 + 1e-6).finished();
        const Eigen::VectorXd losses = lossesAt(state, w, b, places);
        QCOMPARE(losses(0), evaluate(state).training.loss);
        QVERIFY(std::abs((losses(1) - losses(0)) / 1e-6 - lossGradient(state)->weight(w)) < 1e-6);
        QVERIFY(std::abs((losses(2) - losses(0)) / 1e-6 - lossGradient(state)->weight(b)) < 1e-6);
        state.setup.network.layers[1].activation = Activation("threshold");
        QVERIFY(lossesAt(state, w, b, places).isConstant(evaluate(state).training.loss));
    }

    void aHighRateSwingsAndAHigherOneDiverges()
    {
        for (Step epoch = 0; epoch < 6; ++epoch)
            QCOMPARE(stateAt(lesson("rate"), 2 * epoch).network().links[0].weights(0, 0) > 1, epoch % 2 == 1);
        QCOMPARE(finished(lesson("rate", {{"rate", 0.55}, {"epochs", 1e5}})).progress.stop, Stop::Diverged);
    }

    void momentumLeavesATrueLocalMinimum()
    {
        const State stuck = finished(lesson("momentum"));
        const double loss = evaluate(stuck).training.loss;
        const QPolygonF ring =
            arc({stuck.network().links[0].weights(0, 0), stuck.network().layers[1].bias(0)}, 0.2);
        Matrix around(ring.size(), 2);
        for (Index i = 0; i < around.rows(); ++i)
            around.row(i) << ring[i].x(), ring[i].y();
        QVERIFY(loss > 0.1 && lossesAt(stuck, {{1, 0}, 0, 0}, {{1, 0}}, around).minCoeff() > loss);
        QVERIFY(scoreOf(lesson("momentum", {{"momentum", 0.9}})).loss < 1e-3);
    }

    void backpropagationLearnsItsRingAndIris()
    {
        QCOMPARE(scoreOf(lesson("backpropagation")).accuracy, 1.0);
        QVERIFY(scoreOf(on(lesson("backpropagation"), "iris", Origin::Table)).accuracy >= 0.95);
        for (const Index hidden : {2, 3}) {
            Setup setup = lesson("backpropagation");
            setup.network.resize(1, hidden);
            QCOMPARE(scoreOf(setup).accuracy == 1, hidden == 3);
        }
        QVERIFY(std::abs(stateAt(lesson("backpropagation-by-hand"), 1).network().layers[2].bias(0) - 0.732) <
                5e-4);
    }

    void numericTargetsAreLearntInAnyUnit()
    {
        Setup setup = lesson("backpropagation", {{"epochs", 40}});
        for (const double unit : {1.0, 3e5, 0.01}) { // One after another, as a student would open them.
            Dataset table = builtInDataset("hill");
            table.targets = (table.targets.array() + 40) * unit;
            fitToData(setup, table, Origin::Table);
            drawMissingWeights(setup);
            QCOMPARE_GT(scoreOf(setup).r2, 0.75);
        }
    }

    void theHiddenLayerFoldsXor()
    {
        const State state = finished(lesson("hidden-space"));
        QCOMPARE(evaluate(state).training.accuracy, 1.0);
        const Matrix h = respond(state.network(), Wiring(state.network()), state.data().x()).y[1];
        QVERIFY((h.row(1) - h.row(4)).norm() < 0.2);
    }

    void gradientsVanish()
    {
        const Network gradient = *lossGradient(State{lesson("vanishing-gradients")});
        QVERIFY(gradient.links.back().weights.norm() > 20 * gradient.links.front().weights.norm());
        State state = finished(lesson("vanishing-gradients"));
        const std::vector<double> sizes = gradientSizes(state, 200);
        QVERIFY(sizes.back() > 20 * sizes[1]);

        // For one sample, the size is the length of the gradient itself.
        state.setup.data =
            share({.inputs = state.data().x().topRows(1), .targets = state.data().d().topRows(1)});
        const Network one = *lossGradient(state);
        QCOMPARE(gradientSizes(state, 1)[1] /
                     std::hypot(one.links[0].weights.norm(), one.layers[1].bias.norm()),
                 1.0);
    }

    void squaresMakeACircleStraight()
    {
        const State state = finished(lesson("features"));
        const Vector w = state.network().links[0].weights.cwiseAbs();
        QVERIFY(w.tail(2).minCoeff() > w.head(2).maxCoeff());
        QCOMPARE(evaluate(state).test.accuracy, 1.0);
    }

    void setosaIsNeverConfused()
    {
        const State state = finished(lesson("softmax"));
        const Evaluation evaluation = evaluate(state);
        QVERIFY(evaluation.training.errors + evaluation.test.errors > 0);
        for (Index row = 0; row < 150; ++row)
            QCOMPARE(evaluation.predicted[row] == 0, state.data().labels()[row] == 0);
    }

    void aFitLevelsOffBeyondItsSamples()
    {
        const State state = finished(lesson("approximation"));
        QVERIFY(evaluate(state).training.loss < 0.003);
        QVERIFY(std::abs(outputAt(state, 30) - outputAt(state, 33)) < 0.05);
    }

    void theTestLossTurnsUnlessPenalised()
    {
        const Evaluation early = evaluate(stateAt(lesson("overfitting"), 18 * 150));
        const Evaluation late = evaluate(finished(lesson("overfitting")));
        QVERIFY(late.training.loss < early.training.loss && late.test.loss > early.test.loss);
        QVERIFY(evaluate(finished(lesson("overfitting", {{"l2", 0.002}}))).test.loss < late.test.loss);
    }

    void aSeriesNeedsItsFeedback()
    {
        Setup setup = lesson("series");
        QVERIFY(scoreOf(setup).loss < 0.005);
        setup.network.links.erase(setup.network.links.begin() + 1);
        QVERIFY(scoreOf(setup).loss > 0.05);
    }

    void theNetworkGrowsAndIsPruned()
    {
        const State grown = finished(lesson("growing"));
        QCOMPARE(grown.network().layers[1].size, 3);
        QCOMPARE(milestones(grown).size(), 2U);
        QCOMPARE(evaluate(grown).training.accuracy, 1.0);
        const State pruned = finished(lesson("pruning"));
        QVERIFY(pruned.network().weightCount() < lesson("pruning").network.weightCount() - 5);
        QCOMPARE(evaluate(pruned).training.accuracy, 1.0);
    }

    void bothSpiralsAreSeparated()
    {
        const State state = finished(lesson("two-spirals"));
        QCOMPARE(state.data().size(), 194);
        QCOMPARE(evaluate(state).training.errors, 0);
    }

    void aClickOnTheSurfaceStartsThere()
    {
        Driver user("lms");
        user.press(Qt::Key_Right);
        user.clickAt({1.5, -1});
        QCOMPARE(user.scene().snapshot->step(), 0);
        QVERIFY(std::abs(user.scene().network().links[0].weights(0, 0) - 1.5) < 0.02);
        QVERIFY(std::abs(user.scene().network().layers[1].bias(0) + 1) < 0.02);
    }

    void aPointMayShareItsInputWithAnother()
    {
        Driver user("approximation");
        const Index before = user.scene().data().size();
        const Tool add = user.find<FigureView>("main").figure().tools.at(0);
        for (const double y : {0.2, 0.4})
            user.session().edit({}, [&](Draft& draft) { add.use(draft, {0.5, y}); });
        QCOMPARE(user.scene().data().size(), before + 2);
    }

    void aCurveIsDrawn()
    {
        Driver user("approximation");
        user.click("Draw a curve");
        user.drag({3.5, 1}, {4.5, 1});
        QCOMPARE(user.scene().data().size(), 43);
        QVERIFY(std::abs(user.scene().data().d()(42, 0) - 1) < 0.03);
    }

    void idleNeuronsAndAPlateauArePointedOut()
    {
        Driver user("backpropagation");
        user.session().edit({}, [](Draft& draft) { draft.setup.network.layers[1].bias(2) = 20; });
        QVERIFY(user.status().contains("Saturated") && user.status().contains("number 3"));
        Driver deep("vanishing-gradients");
        deep.session().player().seek(12000);
        QTRY_VERIFY_WITH_TIMEOUT(deep.session().scene().snapshot->step() == 12000, 60000);
        QVERIFY2(deep.status().contains("plateau"), qPrintable(deep.status()));
    }

    // The regions of wide data are worked out through three inputs in place of all.
    void regionsOfWideDataAgreeWithTheNetwork()
    {
        const Scene scene = sceneAt(openLesson("digits"), 5000);
        const Plane plane(scene);
        Plot plot = plane.plot(plane.samples());
        addResponse(plot, scene, plane, false, false);
        const Matrix places = gridPoints(plot.window().adjusted(0.1, 0.1, -0.1, -0.1), 20);
        const Matrix outputs = outputsFor(scene.network(), Wiring(scene.network()), plane.inputsAt(places));
        std::set<int> classes;
        int agreed = 0;
        for (Index i = 0; i < places.rows(); ++i) {
            const int label = classOf(outputs.row(i), scene.data().codes(), false);
            classes.insert(label);
            const auto holds = [&](const QPolygonF& ring) {
                return ring.containsPoint({places(i, 0), places(i, 1)}, Qt::OddEvenFill);
            };
            agreed +=
                std::ranges::count_if(std::get<Area>(plot.marks.at(label)).rings, holds) % 2 == 1 ? 1 : 0;
        }
        QCOMPARE_GE(classes.size(), 4U);
        QCOMPARE_GE(agreed, 395);
    }

    void aLargeRunShowsItsFirstEpochs()
    {
        const Scene scene = sceneAt(openLesson("digits"), 300'000);
        QCOMPARE_GT(scene.snapshot->stride, 2 * scene.snapshot->epochLength);
        QCOMPARE_LT(scene.snapshot->history.at(1)->step, scene.snapshot->epochLength);
    }
};

NC_TEST(TestGradientLessons)
#include "test_gradient_lessons.moc"
