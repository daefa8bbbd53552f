#include "ui/window/menus.h"

#include "ui/canvas/network_panel.h"
#include "ui/document/lessons.h"
#include "ui/explorer/activation_menu.h"
#include "ui/panels/figure_panel.h"
#include "ui/panels/side_panel.h"
#include "ui/panels/table_import.h"
#include "ui/panels/transport_actions.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/window/export_menu.h"
#include "ui/window/file_commands.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace nc {

namespace {
void fillFileMenu(QMenu& menu, MainWindow& window)
{
    FileCommands& files = window.files();
    menu.addAction(plain(Message::tr("&Open…")), QKeySequence::Open, &files, &FileCommands::askToOpen);
    QMenu* recent = menu.addMenu(plain(Message::tr("Open &recent")));
    QObject::connect(recent, &QMenu::aboutToShow, &files, [&files, recent] { files.listRecent(*recent); });
    menu.addAction(plain(Message::tr("&Save")), QKeySequence::Save, &files, &FileCommands::save);
    menu.addAction(plain(Message::tr("Save &as…")), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files,
                   &FileCommands::askToSave);
    menu.addSeparator();
    fillExportMenu(menu, window);
    menu.addSeparator();
    menu.addAction(plain(Message::tr("&Quit")), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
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
    menu.addActions({transport.restart, transport.newWeights});
}

void fillViewMenu(QMenu& menu, MainWindow& window)
{
    QAction* dark = menu.addAction(plain(Message::tr("&Dark theme")), [](bool isDark) {
        QSettings().setValue("dark", isDark);
        Appearance::instance().setDark(isDark);
    });
    dark->setCheckable(true);
    dark->setChecked(Appearance::instance().isDark());
    menu.addAction(plain(Message::tr("Show &all panels")), [&window] { window.workspace().showOnly({}); });
}

void fillLessonsMenu(QMenu& menu, Session& session)
{
    for (const Lesson& lesson : lessons()) {
        menu.addAction(markupToPlain(localised(openLesson(lesson.id).notes.title)),
                       [&session, &lesson] { session.open(openLesson(lesson.id), {}, lesson.id); });
    }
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
} // namespace

QMenuBar* createMenuBar(MainWindow& window, const TransportActions& transport)
{
    auto* bar = new QMenuBar;
    Session& session = window.session();
    const auto add = [bar](const Message& title) -> QMenu& { return *bar->addMenu(plain(title)); };
    fillFileMenu(add(Message::tr("&File")), window);
    fillEditMenu(add(Message::tr("&Edit")), window);
    window.workspace().network().fillMenu(add(Message::tr("&Network")));
    fillDataMenu(add(Message::tr("&Data")), session);
    fillActivationMenu(add(Message::tr("&Activations")), window);
    fillRunMenu(add(Message::tr("&Run")), transport);
    fillViewMenu(add(Message::tr("&View")), window);
    QMenu& lessonsMenu = add(Message::tr("&Lessons"));
    fillLessonsMenu(lessonsMenu, session);
    QObject::connect(&window.workspace().side(), &SidePanel::lessonsWanted, bar,
                     [&lessonsMenu] { lessonsMenu.popup(QCursor::pos()); });
    add(Message::tr("&Help")).addAction(plain(Message::tr("&About NeuroChalk")), [&window] {
        showAbout(&window);
    });
    return bar;
}

} // namespace nc
