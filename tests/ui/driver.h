#pragma once

#include "ui/widgets/figure_view.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QTest>

namespace nc {

/// A real window on a lesson, worked by mouse and key events as a user would.
class Driver {
public:
    explicit Driver(const std::string& lesson = "perceptron");

    Session& session() { return window.session(); }
    /// After the worker has answered and the window has been painted.
    const Scene& scene();
    QString status();

    /// The visible widget with this object name or accessible name. Throws if there is none.
    template <class Widget>
    Widget& find(const QString& name = {})
    {
        scene();
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name))
                return *widget;
        }
        throw std::runtime_error("no such widget: " + name.toStdString());
    }

    /// To whatever has the keyboard, so shortcuts work.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces the text of the field that has the keyboard, then presses Enter.
    void type(const QString& text);
    /// The button with this text or accessible name.
    void click(const QString& button);
    /// Types into a setting's field, by its id.
    void set(const QString& setting, const QString& text);
    /// Picks from a setting's list, by its id.
    void choose(const QString& setting, const QString& option);
    /// The menu item with this text, without its ampersand.
    void trigger(const QString& item);

    /// In a plot's own units; `place` is "main", "detail" or "curve".
    void clickAt(QPointF point, const QString& place = "main");
    void hoverAt(QPointF point, const QString& place = "main");
    void drag(QPointF from, QPointF to, const QString& place = "main");
    static void drag(QWidget& widget, QPoint from, QPoint to);

    /// Deals with the next modal dialog, and must close it. Several wait their turns.
    static void whenDialogOpens(const std::function<void(QWidget&)>& act);
    /// Does so for the dialogs that are open now. scene() calls it.
    static void workDialogs();
    /// Whether a dialog that was expected has yet to open.
    static bool awaitsDialog();
    /// Presses this button of the next dialog.
    static void answer(const QString& button);
    /// Types a path into the next file dialog.
    static void answerFileDialog(const QString& path);

    MainWindow window;
};

} // namespace nc
