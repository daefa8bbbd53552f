#include "ui/window/menus.h"

#include "ui/canvas/network_panel.h"
#include "ui/panels/figure_panel.h"
#include "ui/panels/table_import.h"
#include "ui/panels/transport_actions.h"
#include "ui/text/translate.h"
#include "ui/window/activation_menu.h"
#include "ui/window/course_menus.h"
#include "ui/window/export_menu.h"
#include "ui/window/file_commands.h"
#include "ui/window/main_window.h"
#include "ui/window/pages/help.h"
#include "ui/window/workspace.h"

#include <QKeyEvent>
#include <QMenuBar>
#include <QMessageBox>

namespace nc {

namespace {
/// Keeps plain keys for the menus while they are open. The diagram's one-letter shortcuts are in a menu too,
/// and Qt would fire them in place of a mnemonic.
class MenuKeyGuard : public QObject {
public:
    explicit MenuKeyGuard(QMenuBar* bar) : QObject(bar)
    {
        bar->installEventFilter(this);
        for (QMenu* menu : bar->findChildren<QMenu*>())
            menu->installEventFilter(this);
    }

private:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride ||
            static_cast<QKeyEvent*>(event)->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
            return false;
        event->accept();
        return true;
    }
};

/// Gives the actions that export.
QList<QAction*> fillFileMenu(QMenu& menu, MainWindow& window)
{
    FileCommands& files = window.files();
    menu.addAction(plain(Message::tr("&Open…")), QKeySequence::Open, &files, &FileCommands::askToOpen);
    QMenu* recent = menu.addMenu(plain(Message::tr("Open &recent")));
    QObject::connect(recent, &QMenu::aboutToShow, &files, [&files, recent] { files.listRecent(*recent); });
    menu.addAction(plain(Message::tr("&Save")), QKeySequence::Save, &files, &FileCommands::save);
    menu.addAction(plain(Message::tr("Save &as…")), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files,
                   &FileCommands::askToSave);
    menu.addSeparator();
    const qsizetype before = menu.actions().size();
    fillExportMenu(menu, window);
    const QList<QAction*> exports = menu.actions().mid(before);
    menu.addSeparator();
    menu.addAction(plain(Message::tr("&Quit")), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
    return exports;
}

void fillEditMenu(QMenu& menu, MainWindow& window)
{
    const QUndoStack& stack = window.session().document().undoStack();
    QAction* undo = stack.createUndoAction(&menu, plain(Message::tr("&Undo")));
    QAction* redo = stack.createRedoAction(&menu, plain(Message::tr("&Redo")));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    menu.addAction(plain(Message::tr("&Copy the figure")), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                   &window.workspace().mainFigure(), &FigurePanel::copy);
}

void fillRunMenu(QMenu& menu, const TransportActions& transport)
{
    menu.setObjectName("run");
    menu.addActions({transport.play, transport.phaseForward, transport.stepForward, transport.epochForward});
    menu.addSeparator();
    menu.addActions(
        {transport.phaseBack, transport.stepBack, transport.epochBack, transport.toStart, transport.toEnd});
    menu.addSeparator();
    menu.addActions({transport.moveOn, transport.moveBack});
    menu.addSeparator();
    menu.addActions({transport.restart, transport.newWeights});
}

void showAbout(QWidget* parent)
{
    QMessageBox::about(
        parent, plain(Message::tr("About NeuroChalk")),
        plain(Message::tr(
                  "NeuroChalk %1\n\nWatch neural networks learn, step by step.\n\nFree software under the "
                  "GNU General Public License, version 3 or later.")
                  .arg(std::string(NEUROCHALK_VERSION))));
}

void fillHelpMenu(QMenu& menu, MainWindow& window)
{
    menu.addAction(plain(Message::tr("&Keyboard shortcuts")), Qt::Key_F1,
                   [&window] { window.showPage(createShortcutSheet(window)); });
    menu.addAction(plain(Message::tr("&Help on this setting")), Qt::SHIFT | Qt::Key_F1,
                   [&window] { explainFocus(window); });
    menu.addSeparator();
    menu.addAction(plain(Message::tr("&About NeuroChalk")), [&window] { showAbout(&window); });
}
} // namespace

QMenuBar* createMenuBar(MainWindow& window, const TransportActions& transport)
{
    auto* bar = new QMenuBar;
    Session& session = window.session();
    const auto add = [bar](const Message& title) -> QMenu& { return *bar->addMenu(plain(title)); };
    const QList<QAction*> exports = fillFileMenu(add(Message::tr("&File")), window);
    fillEditMenu(add(Message::tr("&Edit")), window);
    window.workspace().network().fillMenu(add(Message::tr("&Network")));
    fillDataMenu(add(Message::tr("&Data")), session);
    fillActivationMenu(add(Message::tr("&Activations")), window);
    fillRunMenu(add(Message::tr("&Run")), transport);
    QMenu& view = add(Message::tr("&View"));
    fillViewMenu(view, window);
    bar->setCornerWidget(createModeButtons(view, window, exports));
    fillLessonsMenu(add(Message::tr("&Lessons")), window);
    fillHelpMenu(add(Message::tr("&Help")), window);
    new MenuKeyGuard(bar);
    return bar;
}

} // namespace nc
