// No work is lost, and no file is replaced unasked.
#include "core/learning/learner.h"
#include "core/learning/rule.h"
#include "tests/core/experiments.h"
#include "tests/runner.h"
#include "tests/ui/data_driver.h"
#include "ui/files/experiment_file.h"
#include "ui/files/lessons.h"
#include "ui/window/application.h"
#include "ui/window/file_commands.h"
#include "ui/window/pages/notes_editor.h"

#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace nc;
using namespace nc::dataTests;

class TestUnsavedWork : public QObject {
    Q_OBJECT

    static double rateIn(const QString& path)
    {
        return openingState(openExperiment(path).run).stage().settings["rate"];
    }

    static void saveAs(Driver& user, const QString& path)
    {
        Driver::answerFileDialog(path);
        user.trigger("Save as…");
    }

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir folder;

private slots:
    void eachExperimentIsSavedOnQuitting()
    {
        Driver user;
        user.set("rate", "0.7");
        user.session().open(openLesson("wta"));
        user.set("rate", "0.6");
        for (const char* name : {"b", "a"}) {
            Driver::answer("Save");
            Driver::answerFileDialog(folder.filePath(name));
        }
        user.trigger("Quit");
        QVERIFY(!user.window.isVisible());
        QCOMPARE(rateIn(folder.filePath("a.nchalk")), 0.7);
        QCOMPARE(rateIn(folder.filePath("b.nchalk")), 0.6);
    }

    void aCancelledQuitDiscardsNothing()
    {
        Driver user;
        user.set("rate", "0.7");
        user.session().open(openLesson("wta"));
        user.set("rate", "0.6");
        Driver::answer("Discard");
        Driver::answer("Cancel");
        user.trigger("Quit");
        QVERIFY(user.window.isVisible());
        QCOMPARE(user.session().documents().unsaved().size(), 2U);
        Driver::answer("Discard all");
        user.trigger("Quit");
        QVERIFY(!user.window.isVisible());
    }

    void workThatWasLeftHasAWayBackAndItsOwnUndo()
    {
        Driver user;
        user.set("rate", "0.7");
        user.press(Qt::Key_Right, Qt::ControlModifier);
        const Step step = user.scene().snapshot->step();
        for (int i = 0; i < 3; ++i)
            user.trigger("Next lesson");
        user.set("rate", "0.6");
        QVERIFY(user.find<QAbstractButton>("Unsaved").text().endsWith('1'));
        user.trigger(user.session().documents().setAside().at(0)->description());
        QCOMPARE(user.scene().state().stage().settings["rate"], 0.7);
        QCOMPARE(user.scene().snapshot->step(), step);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.session().document().isModified());
        user.trigger("Close");
        QCOMPARE(user.scene().state().stage().settings["rate"], 0.6);
        QVERIFY(user.session().documents().setAside().empty());
    }

    void noFileIsReplacedUnasked()
    {
        const QString lab = written(folder, "lab1.2.nchalk", "mine");
        Driver user;
        Driver::answerFileDialog(folder.filePath("lab1.2"));
        Driver::answer("Cancel");
        Driver::whenDialogOpens([](QWidget& again) { again.close(); });
        user.trigger("Save as…");
        QVERIFY(!Driver::awaitsDialog());
        QCOMPARE(contentOf(lab), "mine");

        const QString data = written(folder, "data.v2.csv", "mine");
        Driver::answerFileDialog(folder.filePath("data.v2"));
        Driver::answer("Cancel");
        user.trigger("Export the data…");
        QCOMPARE(contentOf(data), "mine");

        const QString key = written(folder, "sheet-answers.pdf", "mine");
        for (const QString reply : {"Cancel", "Replace"}) {
            Driver::answer("OK");
            Driver::answerFileDialog(folder.filePath("sheet"));
            Driver::answer(reply);
            user.trigger("Make exercise sheets…");
            QCOMPARE(contentOf(key).startsWith("%PDF"), reply == "Replace");
            QCOMPARE(QFile::exists(folder.filePath("sheet.pdf")), reply == "Replace");
        }
    }

    void aFileThatChangesOrGoesIsNoticed()
    {
        Driver user;
        const QString path = folder.filePath("shared.nchalk");
        saveAs(user, path);
        written(folder, "shared.nchalk", "theirs");
        QTRY_VERIFY(user.status().contains("changed “shared.nchalk”"));
        Driver::answer("Cancel");
        user.trigger("Save");
        QCOMPARE(contentOf(path), "theirs");
        Driver::answer("Replace");
        user.trigger("Save");
        QCOMPARE(rateIn(path), 0.5);

        QVERIFY(QFile::remove(path));
        user.session().documents().checkFile();
        QVERIFY(user.status().contains("deleted") && user.session().document().isModified());
    }

    void savingDuringAReplayStoresTheStepAskedFor()
    {
        Driver user("backpropagation");
        saveAs(user, folder.filePath("far"));
        constexpr Step far = 2'000'000;
        user.session().player().seek(far);
        user.session().player().sync();
        QVERIFY(user.session().player().isReplaying());
        user.window.files().save();
        QTRY_VERIFY_WITH_TIMEOUT(user.status().startsWith("Saved"), 120'000);
        QTRY_VERIFY_WITH_TIMEOUT(openExperiment(folder.filePath("far.nchalk")).run.saved, 120'000);
        QCOMPARE(openExperiment(folder.filePath("far.nchalk")).run.saved->progress.step, far);
        QCOMPARE(user.scene().snapshot->step(), far);
    }

    void aRunWithTooManyEditsIsSavedWithoutThem()
    {
        Experiment experiment = openLesson("perceptron");
        const State state = testing::stateAt(experiment.run, 5);
        for (Step step = 10; step < 400'000; ++step)
            experiment.run.events.push_back(
                std::make_shared<const Event>(Event{.step = step, .probe = Probe()}));
        const QString path = folder.filePath("long.nchalk");
        QVERIFY(!saveExperiment(path, experiment, state));
        QVERIFY(openExperiment(path).run.start->network == state.network());
    }

    void notesSurviveEscapeAndAnEmptyClipboard()
    {
        Driver user;
        const Notes before = user.session().notes();
        for (const bool keeps : {false, true}) {
            user.trigger("Edit the notes…");
            auto& box = user.find<QPlainTextEdit>("text");
            QGuiApplication::clipboard()->setMimeData(new QMimeData);
            QTest::keyClick(&box, Qt::Key_V, Qt::ControlModifier);
            QTest::keyClicks(&box, "Mine. ");
            QVERIFY(user.session().document().isModified()); // So the spare copy has it.
            keeps ? QTest::keyClick(&box, Qt::Key_Escape) : user.click("Discard");
            user.scene();
            QCOMPARE(user.session().notes().text.in("en").starts_with("Mine. "), keeps);
        }
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.session().notes() == before);
    }

    void aRowAddedToNothingReopens()
    {
        Driver user;
        user.trigger("New");
        user.trigger("Show the table");
        user.click("Add a row");
        saveAs(user, folder.filePath("row"));
        QCOMPARE(openExperiment(folder.filePath("row.nchalk")).run.start->data->x().size(), 2);
    }

    void aTableOutsideTheFolderNeedsConsent()
    {
        QVERIFY(QDir(folder.path()).mkdir("handed"));
        written(folder, "marks.csv", "a,b\n1.5,2.5\n");
        const QString path = written(
            folder, "handed/task.nchalk",
            R"({"layers": [{"name": "y", "size": 2, "activation": "sign"}], "data": {"file": "../marks.csv"}})");
        Driver user;
        for (const QString reply : {"Cancel", "Read it"}) {
            Driver::answer(reply);
            user.window.files().open(path);
            QCOMPARE(user.scene().data().dataset().source == "marks.csv", reply != "Cancel");
        }
    }

    void undoLetsGoOfOldCopiesOfALargeTable()
    {
        Document document;
        std::vector<std::weak_ptr<const Samples>> copies;
        for (int edit = 0; edit < 12; ++edit) {
            const Setup setup{.data = share({.inputs = Matrix::Zero(1000, 5000)})}; // 40 MB
            copies.emplace_back(setup.data);
            document.change("Edit", {{Run(setup)}}, 0, 0);
        }
        QCOMPARE(document.history().depth(), 6U);
        QCOMPARE(std::ranges::count_if(copies, [](const auto& copy) { return copy.expired(); }), 5);
    }

    void wantOfMemoryIsAMessageOnEitherThread()
    {
        Driver user;
        user.set("rate", "0.7");
        const Experiment work = user.session().document().experiment();
        QVERIFY(!user.session().edit("Edit", [](Draft&) { throw std::bad_alloc(); }));
        QVERIFY(user.status().contains("not enough memory") &&
                user.session().document().experiment() == work);

        static Rule greedy = *Stage("perceptron").rule;
        greedy.learner = [](State&) -> std::unique_ptr<Learner> { throw std::bad_alloc(); };
        user.session().edit("Edit", [](Draft& draft) { draft.setup.plan[0].rule = &greedy; });
        QVERIFY(user.status().contains("not enough memory"));
        saveAs(user, folder.filePath("tight"));
        QCOMPARE(rateIn(folder.filePath("tight.nchalk")), 0.7);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Right);
        QCOMPARE(user.scene().snapshot->step(), 1);
    }
};

NC_TEST(TestUnsavedWork)
#include "test_unsaved_work.moc"
