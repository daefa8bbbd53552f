#include "tests/ui/driver.h"

#include "ui/files/lessons.h"
#include "ui/panels/status_line.h"
#include "ui/widgets/parameter_field.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>

#include <deque>

namespace nc {

namespace {
std::deque<std::function<void(QWidget&)>>& dialogHandlers()
{
    static std::deque<std::function<void(QWidget&)>> handlers;
    return handlers;
}

QWidget* keyboardTarget(QWidget& window)
{
    const QWidget* popup = QApplication::activePopupWidget();
    QWidget* focus = popup ? popup->focusWidget() : QApplication::focusWidget();
    return focus ? focus : &window;
}

void moveMouse(QWidget& widget, QPoint to, Qt::MouseButtons held)
{
    QMouseEvent event(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, held, {});
    QApplication::sendEvent(&widget, &event);
}

QAction* actionNamed(const QWidget& menu, const QString& text)
{
    for (QAction* action : menu.actions()) {
        if (action->menu())
            emit action->menu()->aboutToShow();
        if (QAction* found = action->menu() ? actionNamed(*action->menu(), text) : nullptr)
            return found;
        if (action->text().remove('&') == text)
            return action;
    }
    return nullptr;
}
} // namespace

Driver::Driver(const std::string& lesson)
{
    dialogHandlers().clear(); // A failed test may have left some.
    session().open(openLesson(lesson), {}, lesson);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not become active");
}

const Scene& Driver::scene()
{
    workDialogs();
    for (session().player().sync(); session().player().isReplaying(); session().player().sync())
        QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
    QApplication::processEvents(); // What was laid out anew is painted in a second round.
    return session().scene();
}

QString Driver::status()
{
    return find<StatusLine>().text();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    if (!QApplication::activeWindow()) { // With no window manager, a dialog does not hand the keyboard back.
        window.activateWindow();
        scene();
    }
    QTest::keyClick(keyboardTarget(window), key, modifiers);
    scene();
}

void Driver::type(const QString& text)
{
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(keyboardTarget(window), text);
    press(Qt::Key_Return);
}

void Driver::click(const QString& button)
{
    scene();
    for (QAbstractButton* each : window.findChildren<QAbstractButton*>()) {
        if (each->isVisible() && (each->text() == button || each->accessibleName() == button)) {
            QTest::mouseClick(each, Qt::LeftButton, {}, QPoint(8, each->height() / 2));
            scene();
            return;
        }
    }
    throw std::runtime_error("no such button: " + button.toStdString());
}

void Driver::set(const QString& setting, const QString& text)
{
    auto* field = find<ParameterField>(setting).findChild<QLineEdit*>();
    QTest::mouseClick(field, Qt::LeftButton);
    type(text);
}

void Driver::choose(const QString& setting, const QString& option)
{
    auto* box = find<ParameterField>(setting).findChild<QComboBox*>();
    const QModelIndex index = box->model()->index(box->findText(option), 0);
    if (!index.isValid())
        throw std::runtime_error("no such option: " + option.toStdString());
    QTest::mouseClick(box, Qt::LeftButton);
    box->view()->setCurrentIndex(index);
    QTest::keyClick(box->view(), Qt::Key_Return);
    scene();
}

void Driver::trigger(const QString& item)
{
    QAction* action = actionNamed(*window.menuBar(), item);
    if (!action || !action->isEnabled())
        throw std::runtime_error("no such menu item: " + item.toStdString());
    action->trigger();
    scene();
}

void Driver::clickAt(QPointF point, const QString& place)
{
    auto& view = find<FigureView>(place);
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.toWidget(point).toPoint());
    scene();
}

void Driver::hoverAt(QPointF point, const QString& place)
{
    auto& view = find<FigureView>(place);
    moveMouse(view, view.toWidget(point).toPoint(), {});
}

void Driver::drag(QPointF from, QPointF to, const QString& place)
{
    auto& view = find<FigureView>(place);
    drag(view, view.toWidget(from).toPoint(), view.toWidget(to).toPoint());
    scene();
}

void Driver::drag(QWidget& widget, QPoint from, QPoint to)
{
    moveMouse(widget, from, {});
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (const QPoint at : {(from + to) / 2, to})
        moveMouse(widget, at, Qt::LeftButton);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

void Driver::whenDialogOpens(const std::function<void(QWidget&)>& act)
{
    dialogHandlers().push_back(act);
}

void Driver::workDialogs()
{
    static std::vector<QWidget*> inHand; // A handler's own dialog is not the next one.
    while (!dialogHandlers().empty()) {
        QApplication::processEvents();
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || std::ranges::count(inHand, dialog) > 0)
            return;
        const auto act = std::move(dialogHandlers().front());
        dialogHandlers().pop_front();
        inHand.push_back(dialog);
        const QPointer<QWidget> alive(dialog);
        act(*dialog);
        // It may close only once its reading is done, or once a dialog of its own has been answered.
        const bool isClosed = QTest::qWaitFor([&] {
            workDialogs();
            return !alive || !alive->isVisible();
        });
        inHand.pop_back();
        if (!isClosed)
            throw std::runtime_error("a dialog was left open");
    }
}

void Driver::answer(const QString& button)
{
    whenDialogOpens([button](QWidget& dialog) {
        for (QPushButton* each : dialog.findChildren<QPushButton*>()) {
            if (each->text() == button) {
                QTest::mouseClick(each, Qt::LeftButton);
                return;
            }
        }
        throw std::runtime_error("no such answer: " + button.toStdString());
    });
}

bool Driver::awaitsDialog()
{
    return !dialogHandlers().empty();
}

void Driver::answerFileDialog(const QString& path)
{
    whenDialogOpens([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

} // namespace nc
