#include "core/base/random.h"
#include "core/learning/rule.h"
#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "ui/editor/network_canvas.h"
#include "ui/window/file_commands.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTemporaryDir>

using namespace nc;

class TestEditing : public QObject {
    Q_OBJECT

    static QPointF sample(Driver& user, Index row)
    {
        const Matrix& inputs = user.scene().data().dataset().inputs;
        return {inputs(row, 0), inputs(row, 1)};
    }

private slots:
    void pointsAreAddedDraggedAndDeleted()
    {
        Driver user;
        user.click("Add points: d = 0");
        user.clickAt({2, -1});
        QCOMPARE(sample(user, 12), QPointF(2, -1));
        QCOMPARE(user.scene().data().d()(12, 0), 0.0);
        user.press(Qt::Key_Escape);
        user.drag({2, -1}, {2.5, -2});
        QCOMPARE(sample(user, 12), QPointF(2.5, -2));
        user.hoverAt({2.5, -2});
        user.press(Qt::Key_Delete);
        QCOMPARE(user.scene().data().size(), 12);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier); // The whole drag is one edit.
        QCOMPARE(sample(user, 12), QPointF(2, -1));
    }

    void theVectorAndTheLineAreDragged()
    {
        Driver user;
        user.drag({1, -0.25}, {1.5, 0});
        QCOMPARE(user.scene().network().links[0].weights(0, 0), 1.5);
        QCOMPARE(user.scene().network().links[0].weights(0, 1), 0.0);
        user.drag({-0.25 / 1.5, -2.7}, {1, -2.7}); // The line is now vertical.
        QVERIFY(std::abs(user.scene().network().layers[1].bias(0) + 1.5) < 0.04);
    }

    void aWeightIsTyped()
    {
        Driver user;
        auto& canvas = user.find<NetworkCanvas>();
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.placeOf({{1, 0}, 0, 1}));
        user.type("2,5");
        QCOMPARE(user.scene().network().links[0].weights(0, 1), 2.5);
        QCOMPARE(user.scene().next()->s({1, 0}), -1 + 2.5 * 2 + 0.25);
    }

    void aBadNumberChangesNothing()
    {
        Driver user;
        for (const char* text : {"-1", "fast"})
            user.set("rate", text);
        QCOMPARE(user.scene().state().stage().settings["rate"], 0.5);
        QVERIFY(!user.session().document().isModified());
    }

    void theProbeGivesTheCosine()
    {
        Driver user("instar");
        user.set("rate", "1");
        user.press(Qt::Key_Right); // w is now the first sample, at 16.26°.
        user.drag({-0.866, 0.5}, {0, 1.2});
        QVERIFY(user.find<FigureView>("main").figure().caption.contains("cos 73.74° = 0.28$"));
    }

    void anotherRuleAdaptsTheNetwork()
    {
        Driver user;
        for (const char* rule : {"Winner takes all", "Instar", "Gradient descent", "Perceptron"}) {
            user.choose("rule", rule);
            QVERIFY2(user.scene().next(), rule);
            QCOMPARE(user.scene().snapshot->rule().title.plain(), rule);
        }
        QCOMPARE(user.scene().data().classCount(), 2);
    }

    void randomEditsUndoAndRedo()
    {
        for (const char* lesson : {"perceptron", "instar", "wta"}) {
            Driver user(lesson);
            const Document& document = user.session().document();
            std::vector<Experiment> versions{document.experiment()};
            Random random(7);
            for (int i = 0; i < 16; ++i) {
                const QPointF place(random.uniform(-1, 1), random.uniform(-1, 1));
                const std::array<std::function<void()>, 5> edits{
                    [&] { user.drag(sample(user, random.below(8)), place); },
                    [&] { user.set("rate", QString::number(random.uniform(0.1, 0.9))); },
                    [&] { user.click("New weights"); }, [&] { user.click("Restart"); },
                    [&] { user.press(Qt::Key_Right, Qt::ControlModifier); }};
                edits[random.below(5)]();
                if (document.experiment() != versions.back())
                    versions.push_back(document.experiment());
            }
            QVERIFY(versions.size() > 5);
            for (auto version = versions.rbegin() + 1; version != versions.rend(); ++version) {
                user.press(Qt::Key_Z, Qt::ControlModifier);
                QVERIFY(document.experiment() == *version && user.scene().snapshot->run == version->run);
            }
            QVERIFY(!document.isModified());
            for (auto version = versions.begin() + 1; version != versions.end(); ++version) {
                user.press(Qt::Key_Y, Qt::ControlModifier);
                QVERIFY(document.experiment() == *version);
            }
        }
    }

    void aSavedRunReopensAtItsStep()
    {
        const QTemporaryDir folder;
        Driver user("wta");
        user.press(Qt::Key_Right, Qt::ControlModifier);
        user.set("rate", "0.7");
        user.press(Qt::Key_Right);
        Driver::answerFileDialog(folder.filePath("урок"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!user.session().document().isModified());
        user.press(Qt::Key_Right);
        const Network continued = user.scene().network();

        Driver other;
        Driver::answerFileDialog(folder.filePath("урок.nchalk"));
        other.press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(other.scene().snapshot->step(), 10);
        other.press(Qt::Key_Right);
        QVERIFY(other.scene().network() == continued);
    }

    void aDroppedFileOpens()
    {
        Driver user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(FIXTURES "/everything.nchalk")});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window, &enter);
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window, &drop);
        QTRY_COMPARE(user.session().document().name(), "everything.nchalk");
    }

    void aBadFileLeavesTheWorkAlone()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("bad.nchalk"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("{\"format\": 1, \"layers\": [{\"name\": \"x\", \"size\": \"two\"}]}");
        file.close();
        Driver user;
        user.set("rate", "0.7");
        const Experiment before = user.session().document().experiment();
        user.window.files().open(file.fileName());
        QVERIFY2(user.status().contains("bad.nchalk") && user.status().contains("layers[0].size"),
                 qPrintable(user.status()));
        QVERIFY(user.session().document().experiment() == before);
    }
};

NC_TEST(TestEditing)
#include "test_editing.moc"
