#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "ui/figures/catalogue.h"
#include "ui/files/builtin_data.h"
#include "ui/files/lessons.h"

using namespace nc;

class TestDataLessons : public QObject {
    Q_OBJECT

private slots:
    void setosaIsSeparatedThoughTheSliceMisplacesSome()
    {
        const Scene scene = sceneAt(openLesson("iris"), 1500);
        const Samples& data = scene.data();
        const Dataset iris = builtInDataset("iris");
        QCOMPARE(data.dataset().inputs, iris.inputs);
        QCOMPARE(scene.evaluation().training.errors, 0);
        const Vector w = scene.network().links[0].weights;
        int misplaced = 0;
        for (Index row = 0; row < data.size(); ++row) {
            QCOMPARE(data.d()(row, 0) == 1, iris.classNames[iris.labels[row]] == "setosa");
            // In the slice the petals stand at their means, which are 0 once standardised.
            const double sum = w.head(2).dot(data.x().row(row).head(2)) + scene.network().layers[1].bias(0);
            misplaced += (sum >= 0) != (data.d()(row, 0) == 1) ? 1 : 0;
        }
        QVERIFY(misplaced > 0);
    }

    void theZeroNeuronLearnsARing()
    {
        const Scene scene = sceneAt(openLesson("digits"), 15 * 1348);
        QCOMPARE(scene.data().testRows().size(), 449U);
        QVERIFY(scene.evaluation().test.accuracy > 0.93);
        const Matrix w = Matrix::Map(scene.network().links[0].weights.data(), 8, 8);
        QVERIFY(w.block(3, 3, 2, 2).maxCoeff() < 0);
        QVERIFY(w.block(3, 1, 3, 2).mean() > 0 && w.block(3, 5, 3, 2).mean() > 0);

        const Figure figure = buildFigure(*findById(figureKinds(), "weight_images"), scene);
        QCOMPARE(figure.plots.size(), 10U);
        const double largest = scene.network().links[0].weights.cwiseAbs().maxCoeff();
        QVERIFY(std::get<Cells>(figure.plots[0].marks[0]).colours[3 * 8 + 4] ==
                Colour::ofValue(w(3, 4) / largest));
    }

    void aDrawnDigitIsRead()
    {
        Driver user("digits");
        user.session().player().seek(15 * 1348);
        auto& pad = user.find<FigureView>("main");
        const auto stroke = [&](QPointF from, QPointF to) {
            for (int part = 0; part < 3; ++part)
                user.drag(from + (to - from) * part / 3, from + (to - from) * (part + 1) / 3);
        };
        stroke({4, 7.5}, {4, 0.5});
        QCOMPARE(pad.figure().plots[1].title, "Answer: 1");
        user.click("Rub out");
        stroke({2, 7.3}, {6, 7.3});
        stroke({6, 7.3}, {3, 0.5});
        stroke({3, 4}, {6.5, 4});
        QCOMPARE(pad.figure().plots[1].title, "Answer: 7");
    }
};

NC_TEST(TestDataLessons)
#include "test_data_lessons.moc"
