#include "core/learning/classification.h"
#include "core/rules/hebb/products.h"
#include "core/training/start.h"
#include "tests/core/experiments.h"
#include "tests/runner.h"

using namespace nc;
using namespace nc::testing;
using namespace nc::testing;

class ReadingsTest : public QObject {
    Q_OBJECT

private slots:
    void theConfusionMatrixCountsEachAnswer()
    {
        const SharedSamples data =
            share({.inputs = Matrix::Zero(5, 1), .classNames = {"a", "b"}, .labels = {0, 0, 1, 1, 1}});
        const Eigen::MatrixXi expected{{1, 1, 0}, {0, 1, 1}};
        QVERIFY(confusionMatrix(*data, {0, 1, 1, -1, 0}, {0, 1, 2, 3}) == expected);
    }

    void aMarginIsOneAtItsCodeAndZeroHalfWay()
    {
        const Matrix codes{{1, 0}, {0, 1}};
        const Matrix outputs{{1, 0}, {0.5, 0.5}, {0, 1}};
        QVERIFY(marginsOf(outputs, codes, 0, false) == Eigen::Vector3d(1, 0, -1));
        QVERIFY(marginsOf(outputs, codes, 0, true) == Eigen::Vector3d(1, -1, -1));
    }

    void hebbsProductsAreTheChangesAtRateOne()
    {
        Setup setup{.data = share({.inputs = Matrix{{2, -3}}, .targets = Matrix{{-0.5}}}),
                    .plan = {Stage("hebb")}};
        setup.network.addInputs("x", 2);
        setup.network.connect(0, setup.network.addLayer("y", 1, Activation("linear")));
        drawMissingWeights(setup);
        const Snapshot snapshot = Timeline(Run(setup)).snapshot();
        std::vector<WeightId> wires = setup.network.wiresInto({1, 0});
        wires.push_back({{1, 0}});
        const HebbProducts line(*snapshot.state, snapshot.next.value(), {1, 0}, wires);
        NC_NEAR(line.products, (Vector{{-1, 1.5, -0.5}}), 0);
        NC_NEAR(snapshot.next->after.links[0].weights - setup.network.links[0].weights, line.products.head(2),
                0);
    }

    void everyStoredPatternIsCounted()
    {
        Random random(5);
        Setup setup{.data = share({.inputs = randomMatrix(6, 40, random).cwiseSign()}),
                    .plan = {Stage("hopfield")}};
        setup.network.addLayer("y", 40, Activation("sign"), false);
        setup.network.connect(0, 0, true);
        drawMissingWeights(setup);
        Timeline timeline{Run(setup)};
        timeline.seek(4);
        const std::vector<Readings::Patterns> storage = timeline.snapshot().storage;
        QCOMPARE(storage.size(), 5U);
        for (Index count = 0; count < 5; ++count)
            QCOMPARE(storage[count].stored, count);
        QCOMPARE(storage[1].stable, 1);
    }

    void exportSettingsAreStoredAndKeptWithinLimits()
    {
        const ExportSettings chosen{.widthCm = 9, .dpi = 150, .greyscale = true};
        ExportSettings::Numbers numbers = chosen.numbers();
        numbers["other"] = 1;
        QVERIFY(ExportSettings::takeFrom(numbers) == chosen);
        QVERIFY(numbers.size() == 1 && !ExportSettings::takeFrom(numbers));
        numbers["export.dpi"] = 1e300;
        QCOMPARE(ExportSettings::takeFrom(numbers).value().dpi, ExportSettings::mostDpi);
    }
};

NC_TEST(ReadingsTest)
#include "test_readings.moc"
