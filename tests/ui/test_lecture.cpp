#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "tests/ui/export_tools.h"
#include "ui/course/script.h"
#include "ui/editor/network_canvas.h"
#include "ui/files/experiment_file.h"
#include "ui/files/lessons.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/markup_label.h"
#include "ui/widgets/parameter_field.h"
#include "ui/window/present/podium.h"
#include "ui/window/present/presenter.h"
#include "ui/window/workspace.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>

using namespace nc;

namespace {
const std::vector<std::string> sixLessons{"perceptron",   "perceptron-xor", "lms-by-hand",
                                          "hidden-space", "instar",         "hebb"};

/// All that tells one screen of a lecture from another.
QString screenOf(Driver& user)
{
    const Scene& scene = user.scene();
    const Workspace& workspace = user.window.workspace();
    QString screen = user.window.podium().text();
    if (!workspace.isVisible())
        return screen;
    screen += QString(" | step %1, phase %2 |").arg(scene.snapshot->step()).arg(scene.phase);
    for (const std::string& panel : workspace.panelsPlaced())
        screen += " " + QString::fromStdString(panel);
    return screen + " " + QString::number(scene.network().links.front().weights.sum(), 'g', 17);
}

/// A second press ends the play at once.
void goOn(Driver& user)
{
    user.press(Qt::Key_PageDown);
    if (user.window.presenter().lecture().isPlaying())
        user.press(Qt::Key_PageDown);
}

void keepScene(Driver& user, const std::map<QString, QString>& words)
{
    user.press(Qt::Key_B, Qt::ControlModifier);
    for (const auto& [box, text] : words) {
        auto& edit = user.find<QPlainTextEdit>(box);
        edit.selectAll();
        QTest::keyClicks(&edit, text);
    }
    user.click("Done");
}

QStringList textsOfScenes(const Notes& notes)
{
    QStringList texts;
    for (const LessonScene& scene : notes.scenes)
        texts << localised(scene.text);
    return texts;
}

Experiment withoutNotes(const std::string& lesson)
{
    Experiment experiment = openLesson(lesson);
    experiment.notes = {.dataChoices = experiment.notes.dataChoices};
    return experiment;
}
} // namespace

class TestLecture : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// With apostrophes for quotation marks.
    QString written(const QString& name, QByteArray text)
    {
        text.replace('\'', '"');
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
            throw std::runtime_error("cannot write");
        return file.fileName();
    }

    QString courseOfSix()
    {
        QByteArrayList entries;
        for (const std::string& id : sixLessons)
            entries << "{'lesson': '" + QByteArray::fromStdString(id) + "'}";
        return written("six.nchalk", "{'format': 2, 'title': 'Six', 'course': [" + entries.join(',') + "]}");
    }

    static void open(Driver& user, const QString& path)
    {
        Driver::answerFileDialog(path);
        user.press(Qt::Key_O, Qt::ControlModifier);
    }

private slots:
    void cleanup()
    {
        QSettings().remove("present");
        QSettings().remove("done");
    }

    void sixExperimentsGoByPageDownAndBackByPageUp()
    {
        Driver user;
        open(user, courseOfSix());
        user.press(Qt::Key_F5);
        QVERIFY(user.window.isFullScreen() && !user.window.menuBar()->isVisible());
        QStringList screens{screenOf(user)};
        for (goOn(user); screenOf(user) != screens.last(); goOn(user)) {
            screens << screenOf(user);
            QVERIFY(screens.size() < 200);
        }
        QCOMPARE(screens.first(), "Six");
        QCOMPARE(screens.last(), "The end Six");

        // Every lesson has its turn, in order, and asks before it answers.
        qsizetype at = 0;
        for (const std::string& id : sixLessons) {
            const Notes notes = openLesson(id).notes;
            std::vector<Localised> inTurn{notes.text, notes.question, notes.answer};
            for (const LessonScene& stop : notes.scenes)
                inTurn.push_back(stop.text);
            for (const Localised& text : inTurn) {
                const QString words = markupToPlain(localised(text)).simplified();
                const qsizetype first =
                    std::ranges::find_if(screens,
                                         [&](const QString& screen) { return screen.contains(words); }) -
                    screens.begin();
                QVERIFY2(first > at && first < screens.size(), qPrintable(words));
                at = first;
            }
        }
        while (screens.size() > 1) {
            screens.removeLast();
            user.press(Qt::Key_PageUp);
            QCOMPARE(screenOf(user), screens.last());
        }
        user.press(Qt::Key_Escape);
        QVERIFY(!user.window.isFullScreen() && magnification() == 1 && !user.window.isWindowModified());
    }

    void oldStopsAreScenesThatArePlayedTo()
    {
        Driver user;
        open(user,
             written(
                 "old.nchalk",
                 "{'format': 1, 'title': 'Old',"
                 "'notes': {'text': 'Start', 'stops': [{'step': 4, 'text': 'Fourth'}]},"
                 "'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': 1, 'activation': 'threshold'}],"
                 "'links': [{'from': 'x', 'to': 'y', 'weights': [[1, -0.5]]}],"
                 "'data': {'builtin': 'and'}, 'training': {'rule': 'perceptron'}}"));
        user.press(Qt::Key_F5);
        QCOMPARE(user.window.podium().text(), "Old Start");
        const Lecture& lecture = user.window.presenter().lecture();
        while (lecture.place().second == 0)
            user.press(Qt::Key_PageDown);
        QVERIFY(lecture.isPlaying() && !user.window.podium().text().contains("Fourth"));
        QVERIFY(QTest::qWaitFor([&] { return !lecture.isPlaying(); }, 60'000));
        QCOMPARE(user.window.podium().text(), "Old Fourth");
        QCOMPARE(user.scene().snapshot->step(), 4);
    }

    void scenesKeepTheirDataAndAreReorderedAndSaved()
    {
        Driver user;
        user.session().open(withoutNotes("perceptron-xor"));
        user.click("AND");
        keepScene(user, {{"text", "And"}, {"question", "Why?"}, {"answer", "So."}, {"cue", "Slowly"}});
        user.click("XOR");
        user.press(Qt::Key_Right);
        keepScene(user, {{"text", "Xor"}});
        QVERIFY(user.find<QWidget>("scene1").toolTip().contains("other data"));
        user.press(Qt::Key_F4);
        keepScene(user, {{"text", "Step"}});
        user.click("← Back to the experiment");
        user.click("Title or question");
        QTest::keyClicks(&user.find<QPlainTextEdit>("text"), "Hello");
        user.click("Done");
        QWidget& card = user.find<QWidget>("scene4");
        Driver::drag(card, {40, 40}, {40 - 3 * card.width(), 40});
        QCOMPARE(textsOfScenes(user.session().notes()), (QStringList{"Hello", "And", "Xor", "Step"}));

        Driver::answerFileDialog(m_folder.filePath("gates.nchalk"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        Driver later;
        open(later, m_folder.filePath("gates.nchalk"));
        later.press(Qt::Key_F5);
        QCOMPARE(later.window.podium().text(), "Hello");
        goOn(later);
        QCOMPARE(later.scene().data().dataset().source, "and");
        later.press(Qt::Key_N);
        const QWidget* console = later.window.presenter().console();
        QVERIFY(console->findChild<MarkupLabel*>("cue")->accessibleName().contains("Slowly"));
        QVERIFY(!later.window.podium().text().contains("Slowly"));
        later.press(Qt::Key_N);
        later.window.activateWindow();
        goOn(later);
        QVERIFY(later.window.podium().text() == "Why?" && later.scene().phase == 0);
        goOn(later);
        QVERIFY(later.window.podium().text() == "Why? So." && later.scene().phase == Scene::wholeStep);
        goOn(later);
        QVERIFY(later.scene().data().dataset().source == "xor" && later.scene().snapshot->step() == 1);
        goOn(later);
        QCOMPARE(later.find<FigureView>("functions").figure().title, "Threshold");
    }

    void theOpeningIsInTheStripOrNotInTheLecture()
    {
        Driver user;
        const std::vector<std::string> panels = user.window.workspace().wantedPanels();
        user.press(Qt::Key_Right);
        keepScene(user, {{"text", "One"}});
        QCOMPARE(textsOfScenes(user.session().notes()).first(2),
                 (QStringList{localised(user.session().notes().text), "One"}));
        user.press(Qt::Key_Right);
        keepScene(user, {{"text", "Two"}});
        QVERIFY(user.session().notes().scenes.at(2).view->panels == panels);
        QTest::keyClick(&user.find<QWidget>("scene1"), Qt::Key_Delete);
        user.press(Qt::Key_F5);
        QCOMPARE(user.window.podium().text(), "The perceptron rule One");
    }

    void aStopThatItsRunHasLeftSaysSo()
    {
        Driver user;
        user.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!user.find<QWidget>("scene1").toolTip().contains("skipped"));
        user.set("rate", "0.25");
        QVERIFY(user.find<QWidget>("scene1").toolTip().contains("skipped"));
    }

    void noStrayKeyEditsAndOneKeyRestores()
    {
        Driver user;
        user.press(Qt::Key_F5);
        user.window.resize(1280, 720); // The tests' screen is too narrow for the diagram.
        const Run prepared = user.scene().snapshot->run;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.click("+ Neuron"));
        auto& canvas = user.find<NetworkCanvas>();
        QTest::mouseDClick(&canvas, Qt::LeftButton, {}, canvas.rect().topRight() + QPoint(-30, 30));
        std::vector<Qt::Key> keys{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Insert, Qt::Key_Plus,
                                  Qt::Key_Minus,  Qt::Key_Up,        Qt::Key_Down,   Qt::Key_Return};
        for (const char letter : std::string_view("ADFGHIJKLMOQTUVWXYZ6789"))
            keys.push_back(static_cast<Qt::Key>(letter));
        for (const Qt::Key key : keys) {
            canvas.setFocus();
            user.press(key);
            if (key != Qt::Key_Q)
                user.press(key, Qt::ControlModifier | Qt::ShiftModifier);
            QVERIFY(user.window.presenter().isPresenting() && user.scene().snapshot->run == prepared);
        }
        user.drag({-1, 2}, {-0.5, 1});
        QVERIFY(user.scene().snapshot->run != prepared);
        user.press(Qt::Key_R);
        QVERIFY(user.scene().snapshot->run == prepared);
        user.press(Qt::Key_Escape);
        QVERIFY(!user.window.isWindowModified());
    }

    void penEraserBlankAndEnlarge()
    {
        Driver user;
        user.press(Qt::Key_F5);
        user.window.resize(1280, 720);
        user.press(Qt::Key_PageDown); // The first notice goes.
        const auto picture = [&] {
            user.scene();
            return user.window.grab().toImage();
        };
        const QImage clean = picture();
        user.press(Qt::Key_P);
        Driver::drag(user.find<QWidget>("ink"), {200, 300}, {400, 300});
        const QImage drawnOn = picture();
        QCOMPARE(drawnOn.pixelColor(QPoint(250, 300) * drawnOn.devicePixelRatio()), theme().alarm);
        user.press(Qt::Key_E);
        Driver::drag(user.find<QWidget>("ink"), {250, 250}, {250, 350});
        user.press(Qt::Key_E);
        QCOMPARE(picture(), clean);

        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            user.press(key);
            QImage black = clean;
            black.fill(Qt::black);
            QCOMPARE(picture(), black);
            user.press(Qt::Key_PageDown); // It only brings the picture back.
            QCOMPARE(picture(), clean);
        }
        const std::vector<std::string> panels = user.window.workspace().panelsPlaced();
        user.press(Qt::Key_2);
        QCOMPARE(user.window.workspace().enlarged(), panels.at(1));
        user.press(Qt::Key_2);
        QVERIFY(user.window.workspace().enlarged().empty());
    }

    void aCourseIsMadeAndTakesThePlaceOfTheBuiltInOne()
    {
        const QString path = m_folder.filePath("mine.nchalk");
        const QString copy = m_folder.filePath("theirs.nchalk");
        {
            Driver user;
            Driver::answerFileDialog(path);
            user.trigger("New course…");
            user.session().open(openLesson("hebb"));
            user.set("rate", "0.125");
            user.window.activateWindow();
            keepScene(user, {{"text", "Aloud"}, {"cue", "Whisper"}});
            user.trigger("Add this experiment");
            Driver::answerFileDialog(copy);
            user.trigger("Save a copy for students…");
        }
        QVERIFY(bytesOfFile(path).contains("Whisper"));
        QVERIFY(bytesOfFile(copy).contains("Aloud") && !bytesOfFile(copy).contains("Whisper"));
        Driver student("iris");
        open(student, copy);
        QCOMPARE(localised(student.session().notes().title), "The perceptron rule");
        student.click("Next ›");
        QCOMPARE(student.scene().state().stage().settings["rate"], 0.125);
        student.click("All lessons");
        QVERIFY(student.find<QWidget>("The perceptron rule").isVisible());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, student.find<QWidget>("Real flowers"));
        student.trigger("Back to the built-in course");
        QVERIFY(student.find<QWidget>("Real flowers").isVisible());
    }

    void anExperimentIsSavedIntoItsCourse()
    {
        const QString path = courseOfSix();
        Driver user;
        open(user, path);
        user.click("Next ›");
        user.set("rate", "0.125");
        user.trigger("Save");
        QVERIFY(!user.window.isWindowModified());
        const Course course = openCourse(path);
        QCOMPARE(course.entries.size(), sixLessons.size());
        QCOMPARE(course.entries[1].load().run.start->stage(0).settings["rate"], 0.125);
    }

    void theGalleryIsSearchedAndRemembersWhatIsDone()
    {
        const auto descriptionOfTile = [](Driver& user) {
            user.click("All lessons");
            return user.find<QWidget>("perceptron-from-zero").accessibleDescription();
        };
        {
            Driver user("perceptron-from-zero");
            QCOMPARE(descriptionOfTile(user), "");
            user.press(Qt::Key_Escape);
            user.press(Qt::Key_End);
            QVERIFY(QTest::qWaitFor([&] { return user.scene().snapshot->step() > 0; }));
        }
        Driver user;
        QCOMPARE(descriptionOfTile(user), "Done");
        QTest::keyClicks(&user.find<QLineEdit>("search"), "FLOWERS setosa");
        QVERIFY(user.find<QWidget>("iris").isVisible());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.find<QWidget>("perceptron"));
    }

    void slidesHaveAPageForEachScene()
    {
        Driver user;
        open(user, courseOfSix());
        Driver::whenDialogOpens([&](QWidget& dialog) {
            Driver::answerFileDialog(m_folder.filePath("slides.pdf"));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.trigger("Make slides…");
        QVERIFY(QTest::qWaitFor([&] { return QFile::exists(m_folder.filePath("slides.pdf")); }, 60'000));
        const QStringList pages = textOfPdf(m_folder.filePath("slides.pdf")).split('\f', Qt::SkipEmptyParts);
        QStringList titles{"Six"};
        for (const std::string& id : sixLessons) {
            const Notes notes = openLesson(id).notes;
            const auto count = std::ssize(scriptOf(openLesson(id)));
            QVERIFY(count > std::ssize(notes.scenes));
            titles += QStringList(count, markupToPlain(localised(notes.title)));
        }
        QCOMPARE(pages.size(), titles.size());
        for (qsizetype i = 0; i < pages.size(); ++i)
            QVERIFY2(pages[i].contains(titles[i]), qPrintable(pages[i]));
    }

    void aBadCourseIsRefusedAndNothingIsLost()
    {
        Driver user;
        user.set("rate", "0.25");
        for (const auto& [entries, cause] : {std::pair("", "one experiment or more"),
                                             {"{'lesson': 'nonesuch'}", "nonesuch"},
                                             {"{'file': 'absent.nchalk'}", "absent.nchalk"},
                                             {"{'file': 'bad.nchalk'}", "course"}}) {
            const QString path =
                written("bad.nchalk", QByteArray("{'format': 2, 'course': [") + entries + "]}");
            open(user, path);
            QVERIFY2(user.status().contains(cause), qPrintable(user.status()));
            QCOMPARE(user.scene().state().stage().settings["rate"], 0.25);
        }
    }
};

NC_TEST(TestLecture)
#include "test_lecture.moc"
