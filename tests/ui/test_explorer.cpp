#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "ui/explorer/explorer.h"
#include "ui/files/text_file.h"
#include "ui/widgets/markup_label.h"
#include "ui/window/activation_menu.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>

using namespace nc;

namespace {
/// The window with the explorer open on one function.
struct Exploring : Driver {
    explicit Exploring(const QString& function)
    {
        QMenu menu;
        fillActivationMenu(menu, window);
        menu.actions().first()->trigger();
        click(function);
    }

    const Figure& figure() { return find<FigureView>("explorer").figure(); }
    const std::vector<Activation>& functions() { return find<ActivationExplorer>().functions(); }
    QString label(const QString& name) { return find<MarkupLabel>(name).markup(); }
    QStringList thumbnails()
    {
        QStringList ids;
        for (const ActivationKind& kind : activationKinds()) {
            if (window.findChild<QAbstractButton*>(QString::fromStdString(kind.id))->isVisible())
                ids << QString::fromStdString(kind.id);
        }
        return ids;
    }
};
} // namespace

class Explorer : public QObject {
    Q_OBJECT

private slots:
    void showsEveryFunctionAndGoesBack()
    {
        Exploring user("Sign");
        const Experiment before = user.session().document().experiment();
        for (const ActivationKind& kind : activationKinds()) {
            user.click(QString::fromStdString(kind.title.plain()));
            QVERIFY(user.functions() == std::vector{Activation(kind)});
            QVERIFY(user.label("formula").contains(QString::fromStdString(kind.formula)));
            QCOMPARE(user.figure().plots.size(), 2U);
        }
        user.click("← Back to the experiment");
        QVERIFY(!user.window.findChild<ActivationExplorer*>());
        QVERIFY(user.session().document().experiment() == before);
    }

    void searchKnowsOtherNames()
    {
        Exploring user("Sine");
        QTest::mouseClick(&user.find<QLineEdit>("search"), Qt::LeftButton);
        user.type("HARDLIM");
        QCOMPARE(user.thumbnails(), (QStringList{"threshold", "sign"}));
        QCOMPARE(user.functions().at(0).kind->id, "threshold");
        user.find<QLineEdit>("search").setText("Треугольная"); // Key events carry only Latin letters.
        QCOMPARE(user.thumbnails(), QStringList{"triangular"});
        user.type("satlin"); // The whole name comes before satlins.
        QCOMPARE(user.functions().at(0).kind->id, "saturating_semilinear");
        user.type("no such thing");
        QCOMPARE(user.thumbnails(), QStringList());
    }

    void thePointFollowsTheHandAndTheSettings()
    {
        Exploring user("Quadratic");
        user.drag({0.5, 0.25}, {-2, 4}, "explorer");
        QCOMPARE(user.label("reading"), "s = −2,  f(s) = 4,  f′(s) = −4");
        user.click("Semilinear (ReLU)");
        user.set("s", "0");
        QCOMPARE(user.label("reading"), "s = 0,  f(s) = 0,  f′(s) does not exist");
        user.click("Logistic sigmoid");
        user.set("a", "6");
        QCOMPARE(user.label("reading"), "s = 0,  f(s) = 0.5,  f′(s) = 1.5");
        user.set("a", "-1");
        QCOMPARE(user.functions().at(0).settings["a"], 6.0);
    }

    void theFormulaFollowsAtZero()
    {
        Exploring user("Threshold");
        user.choose("at_zero", "Low");
        QVERIFY(user.label("formula").contains("{0}{s ≤ 0}"));
    }

    void zoomIsLinked()
    {
        Exploring user("Logistic sigmoid");
        auto& view = user.find<FigureView>("explorer");
        const QPointF at = view.toWidget({3, 0.1}, 1);
        QWheelEvent wheel(at, view.mapToGlobal(at), {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &wheel);
        const std::vector<Plot>& plots = user.figure().plots;
        QVERIFY(plots[0].x.high - plots[0].x.low < 6);
        QVERIFY(plots[0].x.low == plots[1].x.low && plots[0].x.high == plots[1].x.high);
    }

    void overlaysFunctionsAndValues()
    {
        Exploring user("Logistic sigmoid");
        user.click("Compare values");
        QCOMPARE(user.figure().legend.size(), 4U);
        QCOMPARE(user.figure().legend.back().text, "$a = 10$");
        user.click("Remove this curve");
        QCOMPARE(user.figure().legend.front().text, "$a = 0.5$");

        user.click("Sine");
        QTest::mouseClick(&user.find<QAbstractButton>("gelu"), Qt::LeftButton, Qt::ControlModifier);
        user.click("Overlay");
        user.click("Modulus");
        user.click("Sine");
        QVERIFY(user.functions() == (std::vector{Activation("gelu"), Activation("modulus")}));
        user.click("Softmax");
        QCOMPARE(user.functions().size(), 1U);
    }

    void draggingABarChangesTheWinner()
    {
        Exploring user("Competitive");
        user.drag({3, -1}, {3, 3.5}, "explorer");
        const QTemporaryDir folder;
        Driver::answerFileDialog(folder.filePath("bars.csv"));
        user.click("Save values");
        QCOMPARE(readTextFile(folder.filePath("bars.csv")),
                 "s,competitive,derivative of competitive\n1,0,\n2.5,0,\n3.5,1,\n2,0,\n");
    }

    void theTableLeavesKinksEmpty()
    {
        const QByteArray table = activationTable({Activation("modulus"), Activation("quadratic")});
        QVERIFY(table.contains("\n-3,3,-1,9,-6\n"));
        QVERIFY(table.contains("\n0,0,,0,0\n"));
        QVERIFY(table.endsWith("\n3,3,1,9,6\n"));
        QVERIFY_THROWS_EXCEPTION(Error, activationTable({Activation("sine"), Activation("softmax")}));
    }
};

NC_TEST(Explorer)
#include "test_explorer.moc"
