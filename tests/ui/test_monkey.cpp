// Seeded abuse of the window while it trains. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.
#include "core/base/random.h"
#include "core/rules/rule.h"
#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "ui/document/experiment_file.h"
#include "ui/document/lessons.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/export/export.h"
#include "ui/widgets/parameter_field.h"
#include "ui/window/file_commands.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QMenuBar>
#include <QSlider>
#include <QTemporaryDir>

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
        if (kind.suits(user.scene()) > 0) {
            const QByteArray svg = renderFile(buildFigure(kind, user.scene()), ImageFormat::Svg);
            QVERIFY2(svg.contains("</svg>") && !svg.contains("nan,") && !svg.contains("inf,"),
                     kind.id.c_str());
        }
    }

    void saveAndReopen(Driver& user)
    {
        const QString path = m_folder.filePath("monkey.nchalk");
        const State state = user.scene().state();
        saveExperiment(path, user.session().document().experiment(), state);
        try {
            QVERIFY(openingState(openExperiment(path).run).network() == state.network());
        } catch (const Error& error) {
            QFAIL(error.what());
        }
        user.window.files().open(path);
    }

    Random m_random{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED"))};
    QTemporaryDir m_folder;

private slots:
    void nothingBreaksAndAllThatIsMadeReopens()
    {
        Driver user;
        QTimer dismisser;
        connect(&dismisser, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->close();
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
        });
        dismisser.start(10);
        QUndoStack& undo = user.session().document().undoStack();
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
            [&] {
                m_random.below(2) == 0 ? saveAndReopen(user)
                                       : user.session().open(openLesson(anyOf(lessons()).id));
            }};

        const int count = std::max(qEnvironmentVariableIntValue("MONKEY_ACTIONS"), 200);
        for (int i = 0; i < count && !QTest::currentTestFailed(); ++i) {
            user.window.showPage(nullptr);
            anyOf(actions)();
            QVERIFY(user.scene().network().isFinite());
            QVERIFY(user.scene().snapshot->run == user.session().document().experiment().run);
        }
        user.session().player().play(); // The window goes while it trains.
    }
};

NC_TEST(TestMonkey)
#include "test_monkey.moc"
