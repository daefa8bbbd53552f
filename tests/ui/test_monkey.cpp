// Seeded abuse of the window while it trains. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.
#include "core/base/random.h"
#include "core/experiment/edits.h"
#include "core/file/clipboard.h"
#include "core/file/format.h"
#include "core/learning/rule.h"
#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "ui/data/data_window.h"
#include "ui/data/table_dialog.h"
#include "ui/export/page.h"
#include "ui/figures/catalogue.h"
#include "ui/files/experiment_file.h"
#include "ui/files/lessons.h"
#include "ui/widgets/parameter_field.h"
#include "ui/window/file_commands.h"
#include "ui/window/present/presenter.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>
#include <QToolButton>

using namespace nc;

class TestMonkey : public QObject {
    Q_OBJECT

    template <class Items>
    const auto& anyOf(const Items& items)
    {
        return items[m_random.below(std::ssize(items))];
    }

    template <class Widget>
    Widget* anyVisible(const QWidget& parent)
    {
        QList<Widget*> widgets = parent.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->width() < 2;
        });
        return widgets.isEmpty() ? nullptr : anyOf(widgets);
    }

    QPoint anywhereIn(const QWidget& widget)
    {
        return {m_random.below(widget.width()), m_random.below(widget.height())};
    }

    void useThePointer(Driver& user)
    {
        QWidget* view = user.window.childAt(anywhereIn(user.window));
        if (view && !qobject_cast<QMenuBar*>(view))
            Driver::drag(*view, anywhereIn(*view), anywhereIn(*view));
    }

    void changeASetting(Driver& user)
    {
        if (auto* box = anyVisible<QComboBox>(user.window); box && m_random.below(2) == 0) {
            for (int presses = 1 + m_random.below(4); presses > 0 && box->isVisible(); --presses)
                QTest::keyClick(box, m_random.below(3) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (auto* slider = anyVisible<QSlider>(user.window)) {
            Driver::drag(*slider, anywhereIn(*slider), anywhereIn(*slider));
        }
    }

    void useAMenu(Driver& user)
    {
        QList<QAction*> actions;
        for (const QMenu* menu : user.window.menuBar()->findChildren<QMenu*>()) {
            const bool edits =
                menu->title() == "&Network" || menu->title() == "&Data" || menu->title() == "&Run";
            for (QAction* action : menu->actions()) {
                if (edits && action->isEnabled() && !action->menu())
                    actions << action;
            }
        }
        anyOf(actions)->trigger();
    }

    void exportAFigure(Driver& user)
    {
        const FigureKind& kind = anyOf(figureKinds());
        if (kind.suits(user.scene())) {
            const QByteArray svg = renderFile(buildFigure(kind, user.scene()), ImageFormat::Svg);
            QVERIFY2(svg.contains("</svg>") && !svg.contains("nan,") && !svg.contains("inf,"),
                     kind.id.c_str());
        }
    }

    void paste(Driver& user)
    {
        const QStringList texts{"",
                                "1\t2\n3\t4\n",
                                "a;b;class\n1,5;2;p\n2,5;1;q\n",
                                "x,y (target)\n1,4000\n2,4700\n",
                                "1,0,1,1\n0,1,1,0\n",
                                "=A1 $\\frac{",
                                QString::fromStdString(copiedText(user.scene().network(), {}))};
        if (m_random.below(4) > 0) // Or else whatever was last cut or copied.
            QGuiApplication::clipboard()->setText(anyOf(texts));
        if (QGuiApplication::clipboard()->text().isEmpty())
            QGuiApplication::clipboard()->setMimeData(new QMimeData);
        const int place = m_random.below(3);
        user.trigger(std::array{"Paste", "Paste a table…", "Edit the notes…"}[place]);
        QWidget* dialog = QApplication::activeModalWidget();
        if (auto* table = qobject_cast<TableDialog*>(dialog)) {
            QTRY_VERIFY(!table->isReading());
            table->accept();
        } else if (auto* box = dialog ? anyVisible<QPlainTextEdit>(*dialog) : nullptr) {
            QTest::keyClick(box, Qt::Key_V, Qt::ControlModifier);
        }
    }

    void editTheTable(Driver& user)
    {
        user.trigger("Show the table");
        auto& table = user.find<DataWindow>();
        if (auto* view = anyVisible<QTableView>(table))
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, anywhereIn(*view->viewport()));
        QTest::mouseClick(anyVisible<QToolButton>(table), Qt::LeftButton);
        table.close();
    }

    static void keepAScene(Driver& user)
    {
        user.trigger("Keep this scene…");
        closeDialogs();
    }

    void lecture(Driver& user)
    {
        user.trigger(m_random.below(2) == 0 ? "Present" : "Present from here");
        const std::array keys{Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_R,
                              Qt::Key_P,        Qt::Key_2,        Qt::Key_Right,    Qt::Key_Space};
        for (int presses = m_random.below(12); presses > 0; --presses)
            m_random.below(5) == 0 ? useThePointer(user) : user.press(anyOf(keys));
        closeDialogs();
        user.window.presenter().stop();
    }

    /// What is read back must be the same state, and must be written the same again.
    void checkThatItReopens(Driver& user)
    {
        const State state = user.scene().state();
        const Experiment experiment = user.session().document().experiment();
        try {
            const std::string text = writeExperiment(experiment, state);
            const Experiment read = readExperiment(text);
            // Runs are equal only if they share their parts, so those of scenes are compared as text, below.
            const auto withoutRuns = [](Notes notes) {
                for (LessonScene& scene : notes.scenes) {
                    scene.isOutdated = scene.isOutdated && !scene.run;
                    scene.run.reset();
                }
                return notes;
            };
            QVERIFY(withoutRuns(read.notes) == withoutRuns(experiment.notes) && read.view == experiment.view);
            const State reopened = openingState(read.run);
            QVERIFY(reopened.network() == state.network() && reopened.setup.plan == state.setup.plan);
            QVERIFY(identical(reopened.data().x(), state.data().x()) &&
                    reopened.data().testRows() == state.data().testRows());
            QVERIFY(writeExperiment(read, reopened) == text);
        } catch (const Error& error) {
            QFAIL(error.what());
        }
    }

    void saveAndReopen(Driver& user)
    {
        const QString path = m_folder.filePath("monkey.nchalk");
        QFile::remove(path);
        Driver::answerFileDialog(path);
        user.trigger("Save as…");
        QVERIFY(!user.session().document().isModified());
        user.window.files().open(path);
    }

    static void closeDialogs()
    {
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        while (QWidget* dialog = QApplication::activeModalWidget())
            dialog->close();
    }

    Random m_random{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED"))};
    QTemporaryDir m_folder;

private slots:
    void nothingBreaksAndAllThatIsMadeReopens()
    {
        Driver user;
        QTimer dismisser; // A button's own menu keeps the click until it is closed.
        connect(&dismisser, &QTimer::timeout, [] {
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
        });
        dismisser.start(10);
        Documents& undo = user.session().documents();
        const std::vector<std::function<void()>> actions{
            [&] { useThePointer(user); },
            [&] { useThePointer(user); },
            [&] { changeASetting(user); },
            [&] { changeASetting(user); },
            [&] { useAMenu(user); },
            [&] { useAMenu(user); },
            [&] { user.session().player().play(); },
            [&] { m_random.below(3) == 0 ? undo.redo() : undo.undo(); },
            [&] { exportAFigure(user); },
            [&] { paste(user); },
            [&] { m_random.below(3) == 0 ? keepAScene(user) : lecture(user); },
            [&] { editTheTable(user); },
            [&] {
                m_random.below(2) == 0 ? saveAndReopen(user)
                                       : user.session().open(openLesson(anyOf(lessons()).id));
            }};

        const int count = std::max(qEnvironmentVariableIntValue("MONKEY_ACTIONS"), 200);
        for (int i = 0; i < count && !QTest::currentTestFailed(); ++i) {
            user.window.showPage(nullptr);
            anyOf(actions)();
            closeDialogs();
            checkThatItReopens(user);
            QVERIFY(user.scene().network().isFinite());
            QVERIFY(user.scene().snapshot->run == user.session().document().experiment().run);
        }
        user.session().player().play(); // The window goes while it trains.
    }
};

NC_TEST(TestMonkey)
#include "test_monkey.moc"
