// What each rule is known to do.
#include "core/rules/run/run.h"
#include "core/training/start.h"
#include "tests/core/experiments.h"

#include <Eigen/Eigenvalues>

using namespace nc;
using namespace nc::testing;

namespace {
Setup singleLayer(const char* rule, const char* activation, Index size, Dataset dataset,
                  bool withBias = false)
{
    Setup setup{.data = share(std::move(dataset)), .plan = {Stage(rule)}};
    setup.network.addInputs("x", setup.data->x().cols());
    setup.network.connect(0, setup.network.addLayer("y", size, Activation(activation), withBias));
    drawMissingWeights(setup);
    return setup;
}

Setup hopfieldNet(const Matrix& patterns, const std::string& update)
{
    Setup setup =
        setupOf("{'layers': [{'name': 'y', 'size': " + std::to_string(patterns.cols()) +
                ", 'activation': {'id': 'sign', 'at_zero': 'keep'}, 'bias': false, 'update': '" + update +
                "'}], 'links': [{'from': 'y', 'to': 'y', 'delay': 1}], "
                "'training': {'rule': 'hopfield'}}");
    setup.data = share({.inputs = patterns});
    return setup;
}
} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void perceptronConvergesOnSeparableData()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const Vector normal = randomMatrix(1, 3, random).normalized();
            Dataset data{.inputs = randomMatrix(30, 3, random), .targets = Matrix(30, 1)};
            for (Index row = 0; row < 30; ++row) {
                const bool fires = data.inputs.row(row).dot(normal) > 0.2;
                data.targets(row) = fires ? 1 : 0;
                data.inputs.row(row) += (fires ? 0.1 : -0.1) * normal;
            }
            const State end = finished(singleLayer("perceptron", "threshold", 1, data, true));
            QCOMPARE(end.progress.stop, Stop::Converged);
            const Matrix s = (data.inputs * end.network().links[0].weights.transpose()).array() +
                             end.network().layers[1].bias(0);
            QVERIFY(((s.array() >= 0) == (data.targets.array() == 1)).all());
            QCOMPARE(evaluate(end).training.accuracy, 1.0);
        }
    }

    void perceptronCyclesOnXor()
    {
        Setup setup = singleLayer(
            "perceptron", "threshold", 1,
            {.inputs = Matrix{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, .targets = Matrix{{0, 1, 1, 0}}.transpose()},
            true);
        for (const double rate : {1.0, 0.3, 0.1, 0.07}) {
            setup.plan[0].settings.set("rate", rate);
            drawNewWeights(setup);
            const State end = finished(setup);
            QCOMPARE(end.progress.stop, Stop::Cycle);
            QCOMPARE_LT(evaluate(end).training.accuracy, 1.0);
        }
    }

    void instarAtRateOneKeepsOnlyTheLastPositiveExample()
    {
        Setup setup = singleLayer("instar", "linear", 1,
                                  {.inputs = Matrix{{1, 0}, {3, 4}, {0, -2}},
                                   .targets = Matrix{{1, 1, 0}}.transpose(),
                                   .scale = Scale::Unit});
        setup.plan[0].settings.set("rate", 1.0);
        NC_NEAR(stateAt(setup, 3).network().links[0].weights, (Matrix{{0.6, 0.8}}), 1e-15);
    }

    void instarWithoutATeacherDivergesFacingAway()
    {
        Setup setup = singleLayer("instar", "linear", 1, {.inputs = Matrix{{1, 0}}});
        setup.plan[0].settings.set("rate", 0.5);
        QCOMPARE(finished(setup).progress.stop, Stop::Converged);
        setup.network.links[0].weights = Matrix{{-0.6, 0.8}};
        QCOMPARE_GT(stateAt(setup, 7).network().links[0].weights.norm(), 1e9);
        QCOMPARE(finished(setup).progress.stop, Stop::Diverged);
        QVERIFY(finished(setup).network().isFinite());
    }

    void hebbDecays()
    {
        Setup setup = singleLayer("hebb", "linear", 1, {.inputs = Matrix{{1, -2}}}, true);
        setup.network.links[0].weights = Matrix{{3, 1}};
        setup.network.layers[1].bias(0) = 1;
        setup.plan[0].settings.set("rate", 0.25);
        setup.plan[0].settings.set("decay", 0.5);
        const Network after = stateAt(setup, 1).network(); // y = 2
        NC_NEAR(after.links[0].weights, (Matrix{{2, -0.5}}), 0);
        QCOMPARE(after.layers[1].bias(0), 1.0);
    }

    void outstarMovesTheActiveNeuronsWeights()
    {
        Setup setup =
            singleLayer("outstar", "linear", 2, {.inputs = Matrix{{0, 0.5}}, .targets = Matrix{{6, -4}}});
        setup.network.links[0].weights = Matrix{{1, 2}, {3, 4}};
        setup.plan[0].settings.set("rate", 0.5);
        NC_NEAR(stateAt(setup, 1).network().links[0].weights, (Matrix{{1, 3}, {3, 2}}), 0);
    }

    void ojaFindsThePrincipalAxis()
    {
        Random random(3);
        Matrix x = randomMatrix(60, 3, random) * Matrix{{1, 0.8, -0.5}, {0.3, -0.2, 0.1}, {0, 0.2, 0.3}};
        x.rowwise() -= x.colwise().mean().eval();
        Setup setup = singleLayer("oja", "linear", 1, {.inputs = x});
        setup.plan[0].settings.set("rate_decay", 0.9);
        const Vector w = stateAt(setup, 60 * 70).network().links[0].weights;
        const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver(x.transpose() * x);
        const Vector axis = solver.eigenvectors().col(2).transpose();
        NC_NEAR(w.dot(axis) > 0 ? w : Vector(-w), axis, 2e-3);
    }

    void conscienceRevivesADeadNeuron()
    {
        Setup setup =
            singleLayer("wta", "competitive", 2,
                        {.inputs = Matrix{{1, 0.1}, {0.1, 1}, {1, -0.1}, {-0.1, 1}}, .scale = Scale::Unit});
        setup.network.links[0].weights = Matrix{{0.6, 0.8}, {-0.6, -0.8}};
        Timeline timeline{Run(setup)};
        timeline.seek(400);
        QCOMPARE(timeline.snapshot().evaluation->winners, (std::vector{0, 0, 0, 0}));
        QCOMPARE(remarks(timeline.snapshot()).at(0).plain(), "Neuron 2 is dead: it wins no sample.");

        setup.plan[0].settings.set("conscience", "on");
        timeline.setRun(Run(setup));
        timeline.seek(400);
        const std::vector<int> winners = timeline.snapshot().evaluation->winners;
        QVERIFY(winners[0] == winners[2] && winners[1] == winners[3] && winners[0] != winners[1]);
        QVERIFY(remarks(timeline.snapshot()).empty());
    }

    void aGaussianNeighbourhoodHasItsRadiusForDeviation()
    {
        Setup setup = singleLayer("kohonen", "competitive", 3, {.inputs = Matrix{{1, 0}}});
        setup.network.layers[1].lattice = Lattice{Lattice::Shape::Chain, 3};
        setup.network.links[0].weights = Matrix{{1, 1}, {0, 1}, {0, 1}};
        setup.plan[0].settings.set("neighbourhood", "gaussian");
        setup.plan[0].settings.set("radius", 2.0);
        setup.plan[0].settings.set("rate", 1.0);
        // exp(−1/8) and exp(−1/2)
        NC_NEAR(stateAt(setup, 1).network().links[0].weights.col(0),
                (Matrix{{1}, {0.8824969026}, {0.6065306597}}), 1e-9);
    }

    void theConsciencesSharesAddUpToOne()
    {
        Setup setup = singleLayer("wta", "competitive", 3, {.inputs = Matrix{{1, 0}, {0, 1}}});
        setup.plan[0].settings.set("conscience", 1.0);
        const Matrix shares = stateAt(setup, 25).memory.at("share/y");
        QVERIFY(std::abs(shares.sum() - 1) < 1e-12 && shares.maxCoeff() > shares.minCoeff());
    }

    void aWireThatIsCutLosesItsMomentum()
    {
        Setup setup =
            singleLayer("gradient", "tanh", 1, {.inputs = Matrix{{1, 2}}, .targets = Matrix{{0.5}}});
        setup.plan[0].settings.set("momentum", 0.9);
        State state = stateAt(setup, 3);
        state.setup.network.links[0].setPresent(0, 1, false);
        Trainer trainer(Run(setup), state);
        trainer.advanceTo(5);
        const Matrix& weights = trainer.state().network().links[0].weights;
        QVERIFY(weights(0, 1) == 0 && weights(0, 0) != state.network().links[0].weights(0, 0));
    }

    void aMapMovesTheWinnersNeighbours_data()
    {
        QTest::addColumn<int>("shape");
        QTest::addColumn<int>("neighbours");
        QTest::newRow("chain") << static_cast<int>(Lattice::Shape::Chain) << 2;
        QTest::newRow("rectangular") << static_cast<int>(Lattice::Shape::Rectangular) << 4;
        QTest::newRow("hexagonal") << static_cast<int>(Lattice::Shape::Hexagonal) << 6;
    }

    void aMapMovesTheWinnersNeighbours()
    {
        QFETCH(const int, shape);
        QFETCH(const int, neighbours);
        const Lattice lattice{static_cast<Lattice::Shape>(shape), 5};
        Setup setup = singleLayer("kohonen", "competitive", 25, {.inputs = Matrix{{1, 0}}});
        setup.network.layers[1].lattice = lattice;
        for (const Index winner : {7, 12}) { // In an odd row and in an even one.
            Matrix& before = setup.network.links[0].weights;
            before.rowwise() = Vector{{0, 1.0}};
            before(winner, 0) = 0.5;
            const Matrix after = stateAt(setup, 1).network().links[0].weights;
            QCOMPARE((after.col(1).array() == 0.9).count(), neighbours + 1);
            for (Index i = 0; i < 25; ++i) {
                const Point a = lattice.position(i);
                const Point b = lattice.position(winner);
                QCOMPARE(after.row(i) != before.row(i), std::hypot(a.x - b.x, a.y - b.y) < 1.01);
            }
        }
    }

    void hopfieldStoresSinglyAsTogether()
    {
        Random random(1);
        const Matrix patterns = randomMatrix(4, 12, random).cwiseSign();
        Matrix together = patterns.transpose() * patterns;
        together.diagonal().setZero();
        NC_NEAR(finished(hopfieldNet(patterns, "simultaneous")).network().links[0].weights, together, 0);
        Setup setup = hopfieldNet(patterns, "simultaneous");
        for (const auto& pattern : patterns.rowwise()) {
            setup.data = share({.inputs = pattern});
            setup = finished(setup).setup;
        }
        NC_NEAR(setup.network.links[0].weights, together, 0);
    }

    void hopfieldRecallNeverRaisesTheEnergy()
    {
        for (int seed = 0; seed < 6; ++seed) {
            Random random(seed);
            const Matrix patterns = randomMatrix(3, 48, random).cwiseSign();
            Setup setup = finished(hopfieldNet(patterns, seed % 2 == 0 ? "sequential" : "random")).setup;
            setup.plan.clear();
            setup.probe.state = patterns.row(1);
            for (int flip = 0; flip < 6; ++flip)
                setup.probe.state(random.below(48)) *= -1;
            const Matrix& w = setup.network.links[0].weights;
            Trainer trainer{Run(setup)};
            Vector y = setup.probe.state;
            while (trainer.state().progress.stop == Stop::None) {
                const double energy = -y.dot(y * w) / 2;
                trainer.advanceTo(trainer.state().progress.step + 1);
                y = runningSignals(trainer.state()).y[0].row(0);
                QCOMPARE_LE(-y.dot(y * w) / 2, energy);
            }
            QCOMPARE(trainer.state().progress.stop, Stop::Converged);
            NC_NEAR(y, patterns.row(1), 0);
        }
    }

    void simultaneousUpdatesCanCycle()
    {
        Setup setup = finished(hopfieldNet(Matrix{{1, -1}}, "simultaneous")).setup;
        setup.plan.clear();
        setup.probe.state = Vector{{1.0, 1.0}};
        QCOMPARE(finished(setup).progress.stop, Stop::Cycle);
    }
};

NC_TEST(RulesTest)
#include "test_rules.moc"
