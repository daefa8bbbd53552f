#include "ui/window/course_menus.h"

#include "ui/course/syllabus.h"
#include "ui/panels/side_panel.h"
#include "ui/text/translate.h"
#include "ui/window/main_window.h"
#include "ui/window/pages/lesson_gallery.h"
#include "ui/window/pages/notes_editor.h"
#include "ui/window/presenter.h"
#include "ui/window/workspace.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace nc {

namespace {
void listChapters(QMenu& menu, Session& session)
{
    const auto itemText = [](const Localised& text) {
        return markupToPlain(localised(text)).replace('&', "&&");
    };
    QMenu* chapter = nullptr;
    for (const SyllabusEntry& entry : syllabus()) {
        if (const QString name = itemText(entry.notes.chapter); !chapter || chapter->title() != name)
            chapter = menu.addMenu(name);
        chapter->addAction(itemText(entry.notes.title),
                           [&session, &entry] { showLesson(session, entry.id); });
    }
}

void fillPresentedMenu(QMenu& menu, MainWindow& window)
{
    int key = Qt::Key_1;
    for (const auto& [id, title] : Workspace::panels()) {
        // While presenting, a panel may also be out for want of room.
        const auto isIn = [&window, id = id] {
            return window.presenter().isPresenting() ? window.workspace().card(id).isVisible()
                                                     : window.presenter().presents(id);
        };
        QAction* action =
            menu.addAction(plain(title), Qt::CTRL | static_cast<Qt::Key>(key++),
                           [&window, isIn, id = id] { window.presenter().setPresents(id, !isIn()); });
        action->setCheckable(true);
        QObject::connect(&menu, &QMenu::aboutToShow, action, [action, isIn] { action->setChecked(isIn()); });
    }
}

QAction* addCompareAction(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    QAction* action =
        menu.addAction(plain(Message::tr("&Compare")), Qt::CTRL | Qt::Key_K, [&window, &session](bool pins) {
            window.showPage(nullptr);
            session.player().pause();
            session.player().setPinned(pins);
            if (!pins)
                session.notify({});
            else if (session.scene().snapshot->step() == 0)
                session.notify(
                    plain(Message::tr("This run is pinned. Change one thing, then play to see both.")));
            else
                session.notify(plain(Message::tr("This run is pinned. Change one thing to branch from this "
                                                 "step, or press Home first to compare from the start.")));
        });
    action->setToolTip(plain(Message::tr("Pin this run, change one thing and see both")));
    action->setCheckable(true);
    const auto follow = [action, &session] { action->setChecked(session.player().pinned() != nullptr); };
    QObject::connect(&session.player(), &Player::changed, action, follow);
    follow();
    return action;
}
} // namespace

void fillLessonsMenu(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    QAction* all = menu.addAction(plain(Message::tr("&All lessons")), Qt::CTRL | Qt::Key_L,
                                  [&window] { window.showPage(new LessonGallery(window)); });
    QObject::connect(&window.workspace().side(), &SidePanel::lessonsWanted, all, &QAction::trigger);
    menu.addAction(plain(Message::tr("&Next lesson")), Qt::CTRL | Qt::Key_PageDown,
                   [&session] { turnLesson(session, 1); });
    menu.addAction(plain(Message::tr("&Previous lesson")), Qt::CTRL | Qt::Key_PageUp,
                   [&session] { turnLesson(session, -1); });
    menu.addSeparator();
    const auto openEditor = [&window] {
        auto* editor = new NotesEditor(window.session(), &window.workspace());
        editor->open();
        return editor;
    };
    menu.addAction(plain(Message::tr("&Edit the notes…")), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                   [openEditor] { openEditor(); });
    menu.addAction(plain(Message::tr("Add a &stop here…")), Qt::CTRL | Qt::Key_B,
                   [openEditor] { openEditor()->addStopHere(); });
    menu.addSeparator();
    QObject::connect(
        &menu, &QMenu::aboutToShow, &menu, [&menu, &session] { listChapters(menu, session); },
        Qt::SingleShotConnection);
}

QWidget* createModeButtons(QMenu& view, MainWindow& window, const QList<QAction*>& exports)
{
    view.addSeparator();
    QAction* compare = addCompareAction(view, window);
    QAction* present = view.addAction(plain(Message::tr("&Present")), Qt::Key_F5, [&window] {
        window.presenter().setPresenting(!window.presenter().isPresenting());
    });
    present->setIconText(plain(Message::tr("Present (F5)")));
    present->setToolTip(plain(Message::tr("Full screen, with large type")));
    fillPresentedMenu(*view.addMenu(plain(Message::tr("Panels &to present"))), window);

    auto* corner = new QWidget;
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins(0, 0, 6, 0);
    const auto addButton = [layout] {
        QToolButton* button = createButton({}, {}, {});
        button->setObjectName("link");
        layout->addWidget(button);
        return button;
    };
    addButton()->setDefaultAction(compare);
    QToolButton* exporter = addButton();
    exporter->setText(plain(Message::tr("Export")));
    exporter->setMenu(new QMenu(exporter));
    exporter->menu()->addActions(exports);
    exporter->setPopupMode(QToolButton::InstantPopup);
    addButton()->setDefaultAction(present);
    return corner;
}

} // namespace nc
