#include "ui/window/view_menu.h"

#include "ui/panels/side_panel.h"
#include "ui/text/language.h"
#include "ui/text/notation.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"
#include "ui/window/workspace.h"

#include <QActionGroup>
#include <QTimer>

#include <ranges>

namespace nc {

namespace {
/// Later, since the menu that asks for it is among what goes.
void rebuildLater(MainWindow& window)
{
    QTimer::singleShot(0, &window, &MainWindow::rebuild);
}

/// One of a menu's alternatives, after which the window is made afresh.
void addAlternative(QMenu& menu, MainWindow& window, const QString& text, bool isChosen,
                    const std::function<void()>& choose)
{
    auto* group = menu.findChild<QActionGroup*>();
    QAction* action = menu.addAction(text, [&window, choose] {
        choose();
        rebuildLater(window);
    });
    action->setCheckable(true);
    action->setChecked(isChosen);
    action->setActionGroup(group ? group : new QActionGroup(&menu));
}

void fillNotationMenu(QMenu& menu, MainWindow& window)
{
    for (const auto& [which, symbols] :
         {std::pair(Notation::Usual, "x, w, s, y"), std::pair(Notation::NetOut, "NET, OUT"),
          std::pair(Notation::Hagan, "p, w, b, n, a")}) {
        addAlternative(menu, window, symbols, notation() == which,
                       [which = which] { setPreference("notation", static_cast<int>(which)); });
    }
}

void fillLanguageMenu(QMenu& menu, MainWindow& window)
{
    const bool isSystems = preferredLanguage().empty() && language() == systemLanguage();
    addAlternative(menu, window, plain(Message::tr("As the system")), isSystems, [] { preferLanguage({}); });
    for (const auto& [code, name] :
         {std::pair("en", "English"), std::pair("ru", "Русский"), std::pair("bg", "Български")})
        addAlternative(menu, window, name, !isSystems && language() == code,
                       [code = code] { preferLanguage(code); });
}

void fillTextSizeMenu(QMenu& menu, MainWindow& window)
{
    for (const int percent : {100, 115, 130, 150, 175, 200})
        addAlternative(menu, window, QString("%1%").arg(percent),
                       qRound(100 * preferredTextSize()) == percent,
                       [percent] { setPreference("textPercent", percent); });
}

void fillNumbersMenu(QMenu& menu, MainWindow& window)
{
    for (const int digits : {2, 3, 4, 5, 6, 8})
        addAlternative(menu, window, plain(Message::tr("%n digit(s)", nullptr, digits)),
                       numberStyle().digits == digits, [digits] { setPreference("digits", digits); });
    menu.addSeparator();
    QAction* comma = menu.addAction(plain(Message::tr("Decimal &comma")), [&window](bool isOn) {
        setPreference("showsDecimalComma", isOn ? 1 : 0);
        rebuildLater(window);
    });
    comma->setCheckable(true);
    comma->setChecked(numberStyle().hasDecimalComma);
}

void fillPanelsMenu(QMenu& menu, Workspace& workspace)
{
    for (const auto& [id, title] : Workspace::panels() | std::views::drop(1)) {
        QAction* action = menu.addAction(
            plain(title), [&workspace, id = id](bool isShown) { workspace.setShown(id, isShown); });
        action->setCheckable(true);
        QObject::connect(&menu, &QMenu::aboutToShow, action, [action, &workspace, id = id] {
            action->setChecked(workspace.card(id).isVisible());
        });
    }
    menu.addSeparator();
    menu.addAction(plain(Message::tr("Arrange the panels &automatically")),
                   [&workspace] { workspace.arrangeAutomatically(); });
    menu.addAction(plain(Message::tr("Drag a title's row to swap two panels, or a gap to resize them")))
        ->setEnabled(false);
}
} // namespace

void fillViewMenu(QMenu& menu, MainWindow& window)
{
    QAction* dark = menu.addAction(plain(Message::tr("&Dark theme")),
                                   [](bool isDark) { setPreference("dark", isDark ? 1 : 0); });
    dark->setCheckable(true);
    dark->setChecked(Appearance::instance().isDark());
    menu.addAction(plain(Message::tr("Show &all panels")), [&window] {
        window.workspace().side().setShowsHidden(true);
        window.workspace().showAll();
    });
    fillPanelsMenu(*menu.addMenu(plain(Message::tr("Pan&els"))), window.workspace());
    fillTextSizeMenu(*menu.addMenu(plain(Message::tr("Text &size"))), window);
    fillNumbersMenu(*menu.addMenu(plain(Message::tr("N&umbers"))), window);
    fillNotationMenu(*menu.addMenu(plain(Message::tr("&Notation"))), window);
    fillLanguageMenu(*menu.addMenu(plain(Message::tr("&Language"))), window);
}

} // namespace nc
