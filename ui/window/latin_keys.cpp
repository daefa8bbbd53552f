#include "ui/window/latin_keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>

namespace nc {

namespace {

QAction* actionFor(QKeyCombination keys, const QWidget& focus)
{
    const auto answers = [keys](const QAction* action) {
        return action->isEnabled() && action->shortcuts().contains(keys);
    };
    for (QAction* action : focus.actions()) {
        if (answers(action))
            return action;
    }
    for (QAction* action : focus.window()->findChildren<QAction*>()) {
        if (answers(action) && action->shortcutContext() != Qt::WidgetShortcut)
            return action;
    }
    return nullptr;
}

/// The item of a menu or a menu bar that has this letter underlined.
QAction* itemFor(Qt::Key key, const QWidget& menu)
{
    for (QAction* action : menu.actions()) {
        if (action->isEnabled() && QKeySequence::mnemonic(action->text()) == QKeySequence(Qt::ALT | key))
            return action;
    }
    return nullptr;
}
} // namespace

std::optional<Qt::Key> latinKeyOf(const QKeyEvent& event)
{
    if (event.key() < 0x370 || event.key() >= Qt::Key_Escape)
        return std::nullopt;
#ifdef Q_OS_WIN
    const quint32 code = event.nativeScanCode();
#else
    const quint32 code = event.nativeScanCode() - 8; // X11 and Wayland count from 8.
#endif
    for (const auto& [first, row] :
         {std::pair<quint32, std::string_view>(16, "QWERTYUIOP[]"), {30, "ASDFGHJKL;'"}, {44, "ZXCVBNM,."}}) {
        if (code >= first && code < first + row.size())
            return static_cast<Qt::Key>(row[code - first]);
    }
    return std::nullopt;
}

LatinKeys::LatinKeys(QWidget& window) : QObject(&window), m_window(window)
{
    qApp->installEventFilter(this);
}

bool LatinKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& typed = *static_cast<QKeyEvent*>(event);
    const std::optional<Qt::Key> key = latinKeyOf(typed);
    if (auto* menu = qobject_cast<QMenu*>(watched); menu && key && itemFor(*key, *menu)) {
        QKeyEvent letter(QEvent::KeyPress, *key, {}, QChar(*key));
        return QApplication::sendEvent(menu, &letter);
    }
    if (!key || watched != QApplication::focusWidget() || QApplication::activePopupWidget())
        return false;
    auto& focus = *static_cast<QWidget*>(watched);
    if (auto* bar = focus.window()->findChild<QMenuBar*>();
        bar && bar->isVisible() && typed.modifiers() == Qt::AltModifier && itemFor(*key, *bar)) {
        bar->setActiveAction(itemFor(*key, *bar));
        return true;
    }
    if (focus.window() != &m_window && !m_window.findChildren<QWidget*>().contains(&focus))
        return false;
    // A field keeps its letters, and gets such keys as Ctrl+C in a form that it knows.
    const bool isCommand = typed.modifiers().testFlag(Qt::ControlModifier);
    QKeyEvent claim(QEvent::ShortcutOverride, *key, typed.modifiers());
    claim.ignore();
    QApplication::sendEvent(&focus, &claim);
    if (QAction* action = claim.isAccepted() ? nullptr : actionFor(typed.modifiers() | *key, focus)) {
        action->trigger();
        return true;
    }
    QKeyEvent latin(QEvent::KeyPress, *key, typed.modifiers());
    return isCommand && QApplication::sendEvent(&focus, &latin);
}

} // namespace nc
