// What the lessons on designed networks claim, tried as they tell a student to.
#include "core/course/truth_table.h"
#include "core/network/forward.h"
#include "tests/runner.h"
#include "tests/ui/canvas_driver.h"

using namespace nc;

class DesignedTest : public QObject {
    Q_OBJECT

    /// The output column of the truth table, such as "0110".
    static QString answers(CanvasDriver& driver)
    {
        QString column;
        for (const TruthTable::Row& row : TruthTable(driver.scene().state()).rows)
            column += QString::number(row.output(0));
        return column;
    }

    static QString score(CanvasDriver& driver) { return driver.find<FigureView>("curve").figure().reading; }

    static double answerAt(CanvasDriver& driver, double x1, double x2)
    {
        return respond(driver.network(), Wiring(driver.network()), Matrix({{x1, x2}})).y.back()(1, 0);
    }

private slots:
    void logicGates()
    {
        CanvasDriver driver("logic-gates");
        QCOMPARE(answers(driver), "0001");
        driver.clickNeuron({0, 1});
        QCOMPARE(driver.scene().next()->y({1, 0}), 1);
        driver.click("OR");
        QCOMPARE(score(driver), "2 of 4 right");
        driver.typeWeight({{1, 0}}, "-0.5");
        QCOMPARE(score(driver), "4 of 4 right");
        driver.typeWeight({{1, 0}, 0, 0}, "-1");
        driver.typeWeight({{1, 0}, 0, 1}, "0");
        driver.typeWeight({{1, 0}}, "0.5");
        QCOMPARE(answers(driver), "1100");
    }

    void xorByHand()
    {
        CanvasDriver driver("xor-by-hand");
        QCOMPARE(answers(driver), "0110");
        for (int row = 0; row < 4; ++row) {
            driver.clickAt({0.5, -0.5 - row}, "curve");
            QCOMPARE(driver.scene().next()->y({1, 0}), row > 0 ? 1 : 0);
            QCOMPARE(driver.scene().next()->y({1, 1}), row == 3 ? 1 : 0);
        }
        driver.cut({{2, 0}, 1, 1});
        QCOMPARE(answers(driver), "0111");
    }

    void crossLinks()
    {
        CanvasDriver driver("cross-links");
        QCOMPARE(answers(driver), "0110");
        driver.scroll(driver.canvas().placeOf({{2, 0}, 1, 0}), 10);
        QCOMPARE(answers(driver), "0111");
        QCOMPARE(driver.scene().next()->s({2, 0}), 0.5);
    }

    void linearLayers()
    {
        CanvasDriver driver("linear-layers");
        QVERIFY(driver.playToTheEnd());
        QVERIFY(driver.scene().evaluation().training.accuracy < 0.75);
        // The sum at a midpoint is the mean of the sums at the ends.
        const Matrix s =
            respond(driver.network(), Wiring(driver.network()), Matrix({{-2, 1}, {3, 2}, {0.5, 1.5}}))
                .s.back();
        QVERIFY(std::abs(s(1, 0) + s(2, 0) - 2 * s(3, 0)) < 1e-9);
        driver.choose("activation", "Hyperbolic tangent");
        QVERIFY(driver.playToTheEnd());
        QVERIFY(driver.scene().evaluation().training.accuracy > 0.97);
    }

    void regions()
    {
        CanvasDriver driver("regions");
        QCOMPARE(driver.scene().evaluation().training.errors, 0);
        for (double x = -4; x <= 4; x += 0.25) // A whole line between the pieces is empty.
            QCOMPARE(answerAt(driver, x, -x), 0);
        driver.typeWeight({{3, 0}}, "-1.5");
        QVERIFY(driver.scene().evaluation().outputs.isZero());
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.typeWeight({{1, 2}}, "1");
        QCOMPARE(answerAt(driver, 0, 0), 1);
        QCOMPARE(answerAt(driver, -2.4, 3.2), 1);
        QCOMPARE(answerAt(driver, 2.4, 1.4), 1);
        QCOMPARE(answerAt(driver, 0, 2.3), 0);
    }

    void latch()
    {
        CanvasDriver driver("latch");
        const auto tick = [&] {
            driver.press(Qt::Key_Right);
            return driver.scene().snapshot->history.back()->readings.outputs(2);
        };
        QCOMPARE(answers(driver), "0010");
        QCOMPARE(tick(), 1);
        driver.clickNeuron({0, 0});
        QCOMPARE(driver.scene().state().setup.probe.input(0), 0);
        QCOMPARE(tick(), 1);
        QCOMPARE(answers(driver), "1010");
        driver.clickNeuron({1, 0});
        QCOMPARE(tick(), 0);
    }

    void topologies()
    {
        CanvasDriver driver("topologies");
        const auto swings = [&] {
            std::vector<double> y;
            for (const auto& moment : driver.scene().snapshot->history)
                y.push_back(moment->readings.outputs(3));
            int turns = 0;
            for (std::size_t i = 2; i < y.size(); ++i)
                turns += (y[i] - y[i - 1]) * (y[i - 1] - y[i - 2]) < -1e-4 ? 1 : 0;
            return turns;
        };
        QVERIFY(driver.playToTheEnd());
        QCOMPARE(score(driver), "settled");
        QVERIFY(swings() >= 3);
        driver.cut({{1, 0}, 4, 0});
        QVERIFY(driver.playToTheEnd());
        QVERIFY(swings() <= 1);
    }
};

NC_TEST(DesignedTest)
#include "test_designed.moc"
