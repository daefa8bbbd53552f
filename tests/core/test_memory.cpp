// The analysis of memories, rivals and maps, each against a second way of working it out.
#include "core/data/patterns.h"
#include "core/rules/hebb/pseudoinverse.h"
#include "core/rules/hopfield/recall.h"
#include "core/rules/kohonen/maps.h"
#include "core/rules/run/inhibition.h"
#include "core/rules/run/run.h"
#include "core/training/start.h"
#include "tests/core/experiments.h"
#include "tests/core/folds.h"

#include <Eigen/LU>

#include <set>

using namespace nc;
using namespace nc::testing;

namespace {
Setup maxnetOf(const Vector& start, double epsilon)
{
    Setup setup{.probe = {.state = start}};
    setup.network.addLayer("y", start.size(), Activation("semilinear"), false);
    Matrix& w = setup.network.links[setup.network.connect(0, 0, true)].weights;
    w.setConstant(-epsilon);
    w.diagonal().setOnes();
    return setup;
}

Setup mapOf(const Lattice& lattice, Index size, const Matrix& samples, int seed)
{
    Setup setup =
        setupOf("{'layers': [{'name': 'x', 'size': 1}, {'name': 'y', 'size': 2, 'activation': "
                "'competitive', 'net': 'distance'}], 'links': [{'from': 'x', 'to': 'y'}], "
                "'training': {'rule': 'kohonen', 'rate': 0.3, 'rate_decay': 0.9, 'radius': 3, "
                "'radius_decay': 0.9, 'neighbourhood': 'gaussian', 'order': 'shuffled', 'epochs': 12}}");
    setup.network.resize(0, samples.cols());
    setup.network.resize(1, size);
    setup.network.layers[1].lattice = lattice;
    setup.data = share({.inputs = samples});
    setup.plan[0].settings.set("seed", seed);
    drawNewWeights(setup);
    return setup;
}

QString verdictAtEnd(const Setup& setup)
{
    const State state = finished(setup);
    return QString::fromStdString(verdict(state, evaluate(state)).plain());
}
} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void energyAndStabilityFollowTheirDefinitions()
    {
        Random random(2);
        Network network;
        network.addLayer("y", 9, Activation("sign"));
        const Matrix w = network.links[network.connect(0, 0, true)].weights = randomMatrix(9, 9, random);
        const Vector b = network.layers[0].bias = randomMatrix(1, 9, random);
        QVERIFY(isHopfield(network));
        const Matrix states = randomMatrix(20, 9, random).cwiseSign();
        const Vector found = energies(network, states);
        const std::vector<Index> unstable = unstableNeurons(network, states);
        for (Index row = 0; row < states.rows(); ++row) {
            const Vector y = states.row(row);
            QVERIFY(std::abs(found(row) + y.dot(y * w) / 2 + b.dot(y)) < 1e-12);
            QCOMPARE(unstable[row], ((y * w.transpose() + b).cwiseProduct(y).array() < 0).count());
        }
    }

    void anOutcomeIsNamed()
    {
        using enum Recalled::Kind;
        const Matrix patterns{{1, 1, 1, 1, -1}, {1, -1, 1, -1, 1}};
        QCOMPARE(recalled(patterns.row(1), patterns).kind, Stored);
        QCOMPARE(recalled(-patterns.row(1), patterns).kind, Inverted);
        QCOMPARE(recalled(-patterns.row(1), patterns).pattern, 1);
        QCOMPARE(recalled(Vector{{1, 1, 1, 1, 0}}, patterns).kind, Undecided);
        const Recalled other = recalled(Vector{{-1, 1, -1, 1, 1}}, patterns);
        QCOMPARE(other.kind, Spurious);
        QCOMPARE(other.pattern, 1);
        QCOMPARE(other.overlap, -0.6);
        // Both a pattern and its inverse are stored.
        QCOMPARE(recalled(Vector{{-1.0, 1.0}}, Matrix{{1, -1}, {-1, 1}}).kind, Stored);
    }

    void storedRowsAreThoseInTheMatrixEvenWhenShuffled()
    {
        Random random(4);
        Setup setup = setupOf("{'layers': [{'name': 'y', 'size': 8, 'activation': 'sign', 'bias': false}], "
                              "'links': [{'from': 'y', 'to': 'y', 'delay': 1}], "
                              "'training': {'rule': 'hopfield', 'order': 'shuffled'}}");
        setup.data = share({.inputs = randomMatrix(6, 8, random).cwiseSign()});
        const State state = stateAt(setup, 3);
        const Matrix stored = setup.data->x()(storedRows(state), Eigen::all);
        NC_NEAR(state.network().links[0].weights, stored.transpose() * stored - 3 * Matrix::Identity(8, 8),
                0);
    }

    void maxnetKeepsTheLargestBelowTheBound()
    {
        Random random(1);
        for (Index size = 2; size < 12; ++size) {
            const Vector start = randomMatrix(1, size, random, 0, 1);
            Index largest = 0;
            start.maxCoeff(&largest);
            const QString said = verdictAtEnd(maxnetOf(start, random.uniform(0.3, 0.99) / (size - 1.0)));
            QVERIFY2(said.startsWith(QString("Neuron %1 wins").arg(largest + 1)), qPrintable(said));
        }
    }

    void roundingNeverBreaksATie()
    {
        Random random(1);
        for (int trial = 0; trial < 30; ++trial) {
            Vector start = randomMatrix(1, 6, random, 0, 0.6);
            start(0) = start(3) = start(5) = 0.7;
            const QString said = verdictAtEnd(maxnetOf(start, random.uniform(0.02, 0.19)));
            QVERIFY2(said.startsWith("A tie between 3"), qPrintable(said));
        }
    }

    void silenceIsExplained()
    {
        QVERIFY(verdictAtEnd(maxnetOf(Vector{{0.5, 0.6, 0.7}}, 0.9)).contains("= 0.5"));
        QVERIFY(verdictAtEnd(maxnetOf(Vector::Zero(3), 0.2)).contains("no neuron had a positive output"));
        Setup uneven = maxnetOf(Vector{{0.5, 0.6, 0.7}}, 0.2);
        uneven.network.links[0].weights(2, 0) = -0.1;
        QVERIFY(!Maxnet::in(uneven.network));
    }

    void thePseudoinverseIsExactOrLeastSquares()
    {
        Random random(5);
        const Matrix few = randomMatrix(3, 7, random);
        const Matrix wanted = randomMatrix(3, 2, random);
        NC_NEAR(pseudoinverseWeights(few, wanted),
                wanted.transpose() * Eigen::Matrix3d(few * few.transpose()).inverse() * few, 1e-12);
        // More samples than inputs, and one input repeats another.
        Matrix many = randomMatrix(9, 3, random);
        many.col(2) = many.col(0);
        const Matrix targets = randomMatrix(9, 2, random);
        const Matrix w = pseudoinverseWeights(many, targets);
        NC_NEAR(many.transpose() * (many * w.transpose() - targets), Matrix::Zero(3, 2), 1e-12);
        NC_NEAR(w.col(0), w.col(2), 1e-12);
    }

    void neighbourPairsAreAllThoseOneUnitApart()
    {
        for (const auto shape :
             {Lattice::Shape::Chain, Lattice::Shape::Rectangular, Lattice::Shape::Hexagonal}) {
            for (const Index columns : {1, 2, 3, 5}) {
                const Lattice lattice{shape, columns};
                std::vector<std::pair<Index, Index>> expected;
                for (Index a = 0; a < 19; ++a) {
                    for (Index b = a + 1; b < 19; ++b) {
                        const Point p = lattice.position(a);
                        const Point q = lattice.position(b);
                        if (std::hypot(p.x - q.x, p.y - q.y) < 1.01)
                            expected.emplace_back(a, b);
                    }
                }
                QVERIFY(neighbourPairs(lattice, 19) == expected);
            }
        }
    }

    void theUMatrixAndTheOrderOfAChain()
    {
        NC_NEAR(uMatrix({}, Matrix{{0, 0}, {3, 4}, {3, 5}}), (Vector{{5, 3, 1}}), 1e-15);
        const Matrix samples = Eigen::Vector2d(0.4, 1.6);
        QCOMPARE(topographicError({}, Eigen::Vector3d(0, 1, 2), samples), 0.0);
        QCOMPARE(topographicError({}, Eigen::Vector3d(0, 2, 1), samples), 0.5);
    }

    void aTrainedMapIsOrdered()
    {
        for (int seed = 0; seed < 4; ++seed) {
            Random random(seed);
            const Matrix chain =
                finished(mapOf({}, 10, randomMatrix(150, 1, random), seed)).network().links[0].weights;
            const Matrix steps = chain.bottomRows(9) - chain.topRows(9);
            QVERIFY(steps.minCoeff() > 0 || steps.maxCoeff() < 0);

            for (const auto shape : {Lattice::Shape::Rectangular, Lattice::Shape::Hexagonal}) {
                const Setup setup = mapOf({shape, 5}, 25, randomMatrix(200, 2, random), seed);
                QCOMPARE(foldedCells(finished(setup).network().links[0].weights, 5), 0);
                QCOMPARE_GT(foldedCells(setup.network.links[0].weights, 5), 0);
            }
        }
    }

    void glyphsDifferOnEveryGrid()
    {
        for (const Index side : {8, 10, 16, 32}) {
            std::set<std::vector<double>> seen;
            for (const char glyph : glyphs) {
                const Vector pattern = glyphPattern(glyph, {side, side});
                seen.emplace(pattern.begin(), pattern.end());
            }
            QCOMPARE(seen.size(), glyphs.size());
        }
        const Vector t{
            {1, 1, 1, 1, 1, -1, -1, 1, -1, -1, -1, -1, 1, -1, -1, -1, -1, 1, -1, -1, -1, -1, 1, -1, -1}};
        NC_NEAR(glyphPattern('T', {5, 5}), t, 0);
        NC_NEAR(resampled(t, {5, 5}, {32, 32}), glyphPattern('T', {32, 32}), 0);
        NC_NEAR(resampled(Vector{{1.0, 0.0}}, {2, 1}, {4, 2}), (Vector{{1, 1, 0, 0, 1, 1, 0, 0}}), 0);
        Random random(1);
        QCOMPARE((withNoise(t, 7, random).array() != t.array()).count(), 7);
    }
};

NC_TEST(MemoryTest)
#include "test_memory.moc"
