#include "core/base/settings.h"
#include "core/data/generators.h"
#include "tests/runner.h"

#include <set>

using namespace nc;

class TestGenerators : public QObject {
    Q_OBJECT

    static Dataset usual(std::string_view id, std::uint64_t seed = 1)
    {
        const Generator& generator = *findById(generators(), id);
        return generator.make(generator.usualCount, generator.usualNoise, seed);
    }

    static Dataset noiseless(std::string_view id, Index count)
    {
        return findById(generators(), id)->make(count, 0, 1);
    }

    static bool onGrid(const Matrix& values, double steps)
    {
        return identical(values.array(), (values.array() * steps).round() / steps);
    }

private slots:
    void everySetHasTheShapeOfItsKind()
    {
        std::set<std::string> ids;
        for (const Generator& generator : generators()) {
            QVERIFY(ids.insert(generator.id).second);
            for (const Index count : {Index{1}, Index{7}, generator.usualCount}) {
                const Dataset data = generator.make(count, generator.usualNoise, 3);
                const Index rows = generator.fixed ? generator.usualCount : count;
                const bool classes = generator.kind == Generator::Kind::Classes;
                QCOMPARE(data.source, generator.id);
                QCOMPARE(data.inputs.rows(), rows);
                QCOMPARE(data.targets.rows(), rows);
                QCOMPARE(data.targets.cols(),
                         classes || generator.kind == Generator::Kind::Unlabelled ? 0 : 1);
                QCOMPARE(std::ssize(data.labels), classes ? rows : 0);
                QCOMPARE(data.classNames.empty(), !classes);
                QVERIFY(data.inputs.allFinite() && data.targets.allFinite());
            }
        }
    }

    void seedDecidesTheSet()
    {
        for (const Generator& generator : generators()) {
            const auto same = [&](std::uint64_t first, std::uint64_t second) {
                const Dataset a = generator.make(20, 0.2, first);
                const Dataset b = generator.make(20, 0.2, second);
                return identical(a.inputs, b.inputs) && identical(a.targets, b.targets);
            };
            QVERIFY(same(5, 5));
            QCOMPARE(same(5, 6), generator.fixed);
        }
    }

    void refusesBadArguments()
    {
        const Generator& moons = *findById(generators(), "moons");
        QVERIFY_THROWS_EXCEPTION(Error, moons.make(0, 0, 1));
        QVERIFY_THROWS_EXCEPTION(Error, moons.make(1'000'001, 0, 1));
        QVERIFY_THROWS_EXCEPTION(Error, moons.make(10, notANumber, 1));
    }

    void truthTables()
    {
        QVERIFY(identical(usual("xor").inputs, Matrix{{0, 0}, {0, 1}, {1, 0}, {1, 1}}));
        QCOMPARE(usual("and").labels, (std::vector{0, 0, 0, 1}));
        QCOMPARE(usual("or").labels, (std::vector{0, 1, 1, 1}));
        QCOMPARE(usual("xor").labels, (std::vector{0, 1, 1, 0}));
    }

    void blobsAreSeparableAtAnyNoise()
    {
        for (const double noise : {0.0, 0.7, 100.0}) {
            const Dataset data = findById(generators(), "blobs")->make(300, noise, 2);
            QVERIFY(data.inputs.cwiseAbs().maxCoeff() <= 3 && onGrid(data.inputs, 10));
            for (Index row = 0; row < 300; ++row)
                QVERIFY(data.inputs.row(row).sum() * (2 * data.labels[row] - 1) > 0.5);
        }
    }

    void clustersTakeTurnsInThreeDirections()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Matrix points = usual("clusters", seed).inputs;
            QVERIFY(onGrid(points, 100));
            QVERIFY(points.rowwise().norm().minCoeff() > 0.69 && points.rowwise().norm().maxCoeff() < 1.51);
            const Matrix cosines = points.rowwise().normalized() * points.rowwise().normalized().transpose();
            for (Index i = 0; i < 9; ++i) {
                for (Index j = 0; j < 9; ++j)
                    QVERIFY(i % 3 == j % 3 ? cosines(i, j) > 0.7 : cosines(i, j) < 0.3);
            }
        }
    }

    void classesLieWhereTheirNamesSay()
    {
        const Dataset circle = noiseless("circle", 100);
        const Dataset quadrants = noiseless("quadrants", 100);
        for (Index row = 0; row < 100; ++row) {
            QCOMPARE(circle.inputs.row(row).norm() < 1.5, circle.labels[row] == 1);
            QCOMPARE(quadrants.inputs.row(row).prod() < 0, quadrants.labels[row] == 1);
        }
    }

    void twoSpiralsAreWielands()
    {
        const Matrix points = usual("two_spirals").inputs;
        QVERIFY(
            (points.topRows(4) - Matrix{{0, 6.5}, {0, -6.5}, {1.2559, 6.3138}, {-1.2559, -6.3138}}).norm() <
            1e-4);
        QVERIFY((points.row(192) - Vector{{0, 0.5}}).norm() < 1e-12);
    }

    void cloudIsCentredAndLong()
    {
        const Matrix points = usual("cloud").inputs;
        QVERIFY(points.colwise().mean().norm() < 1e-14);
        QVERIFY((points * Eigen::Vector2d(0.866, 0.5)).norm() >
                2.5 * (points * Eigen::Vector2d(-0.5, 0.866)).norm());
    }

    void curvesFollowTheirFormulas()
    {
        QCOMPARE(noiseless("sine", 7).inputs(4, 0), 1);
        QCOMPARE(noiseless("sine", 7).targets(4, 0), 0.8414709848078965);
        QCOMPARE(noiseless("bump", 7).targets(4, 0), 0.36787944117144233);
        QVERIFY(identical(noiseless("steps", 3).targets, Matrix{{-1}, {0}, {1}}));
        const Dataset hill = noiseless("hill", 5);
        QCOMPARE(hill.targets(4, 0), std::exp(-hill.inputs.row(4).squaredNorm()));
        const Dataset wave = noiseless("wave", 9);
        QVERIFY(identical(wave.targets.topRows(8), wave.inputs.bottomRows(8)));
    }
};

NC_TEST(TestGenerators)
#include "test_generators.moc"
