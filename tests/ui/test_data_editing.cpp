#include "core/data/generators.h"
#include "core/data/rows.h"
#include "core/experiment/switch_rule.h"
#include "core/learning/rule.h"
#include "tests/runner.h"
#include "tests/ui/data_driver.h"
#include "ui/data/row_marker.h"
#include "ui/files/lessons.h"
#include "ui/files/table_file.h"
#include "ui/plot/geometry.h"

#include <QLineEdit>
#include <QTableView>

using namespace nc;
using namespace nc::dataTests;

class TestDataEditing : public QObject {
    Q_OBJECT

    static QTableView& openTable(Driver& user)
    {
        user.click("Table");
        return user.find<QTableView>("samples");
    }

    static void clickCell(QTableView& table, int row, int column, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                          table.visualRect(table.model()->index(row, column)).center());
    }

    static Matrix inputs(Driver& user) { return user.scene().data().dataset().inputs; }

private slots:
    void cellsAreTypedOverAndUndone()
    {
        Driver user;
        const Matrix before = inputs(user);
        QTableView& table = openTable(user);
        clickCell(table, 2, 1);
        user.press(Qt::Key_F2);
        user.type("-0,75");
        QCOMPARE(inputs(user)(2, 1), -0.75);
        user.press(Qt::Key_F2);
        user.type("many");
        QCOMPARE(inputs(user)(2, 1), -0.75);
        QVERIFY(user.status().contains("not a number"));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(inputs(user), before);
    }

    void rowsAreMovedAddedDeletedAndShuffled()
    {
        Driver user;
        const Matrix before = inputs(user);
        QTableView& table = openTable(user);
        clickCell(table, 0, 0);
        user.click("Later");
        QCOMPARE(Matrix(inputs(user).row(1)), Matrix(before.row(0)));
        QCOMPARE(user.scene().data().d()(0, 0), 0);
        user.click("Add a row");
        QCOMPARE(Matrix(inputs(user).row(12)), Matrix(before.row(0)));
        clickCell(table, 3, 0);
        clickCell(table, 5, 0, Qt::ShiftModifier);
        user.press(Qt::Key_Delete);
        QCOMPARE(table.model()->rowCount(), 10);
        QCOMPARE(Matrix(inputs(user).row(3)), Matrix(before.row(6)));

        const auto positives = [&] { return Matrix(user.scene().data().d().transpose() * inputs(user)); };
        const Matrix ordered = inputs(user);
        const Matrix sum = positives();
        user.click("Shuffle");
        QVERIFY(inputs(user) != ordered);
        QVERIFY(positives().isApprox(sum));
    }

    void theTableAndThePlotAreLinked()
    {
        Driver user;
        QTableView& table = openTable(user);
        const auto isTinted = [&](int row) {
            return table.model()->index(row, 0).data(Qt::BackgroundRole).isValid();
        };
        QVERIFY(isTinted(0) && !isTinted(1));
        QCOMPARE(table.model()->index(0, 3).data().toString(), "0"); // −1 − 0.5 + 0.25 < 0
        user.clickAt({2, 0.5});
        QCOMPARE(table.currentIndex().row(), 4);
        clickCell(table, 1, 0);
        auto& plot = user.find<FigureView>("main");
        QVERIFY(length(plot.findChild<RowMarker*>()->markedPixel().value() - plot.toWidget({-2, -1})) < 0.01);
        QVERIFY(!user.session().document().isModified());
        user.trigger("Next step");
        QVERIFY(!isTinted(0) && isTinted(1));
    }

    void aClassIsAddedAndTheOutputFollows()
    {
        Driver user;
        openTable(user);
        user.click("Classes ▾");
        inDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "third");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        clickItem("Add a class…");
        QCOMPARE(user.scene().network().outputSize(), 3);
        QCOMPARE(Matrix(user.scene().data().d().row(0)), (Matrix(1, 3) << 0, 1, 0).finished());
        const Dataset fewer = withoutClass(user.scene().data(), 0);
        QCOMPARE(fewer.classNames, (std::vector<std::string>{"1", "third"}));
        QCOMPARE(fewer.labels, std::vector<int>(6, 0));
    }

    void sprayingIsSeededAndUndoesAsOne()
    {
        Driver user;
        user.trigger("Clear the points");
        user.click("Spray points: d = 1");
        user.drag({1, 1}, {1.5, 1});
        const Matrix sprayed = inputs(user);
        QCOMPARE(sprayed.rows(), 6);
        QVERIFY(user.scene().data().d().isOnes());
        QVERIFY((sprayed.col(1).array() - 1).abs().maxCoeff() < 0.8 && sprayed(0, 1) != sprayed(1, 1));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(inputs(user).rows(), 0);
        user.drag({1, 1}, {1.5, 1});
        QCOMPARE(inputs(user), sprayed);
    }

    void theGeneratorTakesCountNoiseAndSeed()
    {
        Driver user;
        inDialog([&](QWidget& dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            user.click("Moons");
            user.set("count", "30");
            user.set("noise", "0.25");
            user.set("seed", "7");
            QVERIFY(dialog.isVisible());
            user.click("Use this data");
        });
        user.click("More…");
        QCOMPARE(inputs(user), findById(generators(), "moons")->make(30, 0.25, 7).inputs);
    }

    void preparingRefitsTheInputs()
    {
        Driver user;
        user.click("▸ Prepare");
        user.click("x₁x₂");
        user.click("x₁");
        QCOMPARE(user.scene().network().inputSize(), 2);
        QCOMPARE(Matrix(user.scene().data().x().row(0)), (Matrix(1, 2) << 2, -2).finished());
        user.set("test", "25");
        user.choose("scale", "Standardise");
        const Samples& data = user.scene().data();
        QCOMPARE(data.testRows().size(), 3U);
        double sum = 0;
        for (const int row : data.trainingRows())
            sum += data.x()(row, 0);
        QVERIFY(std::abs(sum) < 1e-12);
    }

    void predictionsAreExportedAndReadBack()
    {
        Driver user("iris");
        const QTemporaryDir folder;
        Driver::answerFileDialog(folder.filePath("out.csv"));
        user.trigger("Export with predictions…");
        const Table table = readTableFile(folder.filePath("out.csv"));
        QCOMPARE(table.dataset.inputs, inputs(user));
        QCOMPARE(table.dataset.labels, user.scene().data().labels());
        const Samples& data = user.scene().data();
        for (std::size_t row = 0; row < table.preview.size(); ++row)
            QCOMPARE(table.preview[row].cells.back(),
                     data.classNames()[user.scene().evaluation().predicted[row]]);
    }

    void everyRuleCopesWithDegenerateData_data()
    {
        QTest::addColumn<QString>("rule");
        for (const Rule& rule : rules())
            QTest::newRow(rule.id.c_str()) << QString::fromStdString(rule.id);
    }

    void everyRuleCopesWithDegenerateData()
    {
        QFETCH(QString, rule);
        const auto lesson = std::ranges::find(lessons(), rule.toStdString(), [](const Lesson& each) {
            return openLesson(each.id).run.start->stage(0).rule->id;
        });
        Driver user(lesson == lessons().end() ? "perceptron" : lesson->id);
        if (lesson == lessons().end())
            QVERIFY(user.session().edit(
                {}, [&](Draft& draft) { switchRule(draft.setup, 0, rule.toStdString()); }));
        openTable(user);
        const Matrix varied = (Matrix(3, 2) << 1, 2, -1, 0.5, 2, -1).finished();
        const std::vector<std::string> two{"a", "b"};
        for (const Dataset& dataset :
             std::vector<Dataset>{{.inputs = Matrix(0, 2), .classNames = two},
                                  {.inputs = varied.topRows(1), .classNames = two, .labels = {1}},
                                  {.inputs = varied, .classNames = {"a"}, .labels = {0, 0, 0}},
                                  {.inputs = (Matrix(3, 2) << 5, 1, 5, 2, 5, 3).finished(),
                                   .classNames = two,
                                   .labels = {0, 1, 1}},
                                  {.inputs = (Matrix(3, 2) << 0, 0, 1, 2, -1, -2).finished(),
                                   .classNames = two,
                                   .labels = {1, 1, 0}}}) {
            QVERIFY(user.session().useData(dataset, Origin::Table));
            user.trigger("Next epoch");
            const Snapshot& snapshot = *user.scene().snapshot;
            QVERIFY(snapshot.network().isFinite());
            QVERIFY(snapshot.problem || snapshot.step() > 0);
        }
    }
};

NC_TEST(TestDataEditing)
#include "test_data_editing.moc"
