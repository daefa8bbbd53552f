#include "ui/window/typing_finisher.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QToolButton>

namespace nc {

TypingFinisher::TypingFinisher(QWidget& window) : QObject(&window)
{
    qApp->installEventFilter(this);
}

bool TypingFinisher::eventFilter(QObject* watched, QEvent* event)
{
    const bool isCommand = event->type() == QEvent::Shortcut ||
                           (event->type() == QEvent::MouseButtonPress &&
                            (qobject_cast<QMenuBar*>(watched) || qobject_cast<QToolButton*>(watched)));
    if (!isCommand)
        return false;
    const QPointer field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (field && field->isModified()) {
        field->clearFocus();
        if (field && field->isVisible())
            field->setFocus();
    }
    return false;
}

} // namespace nc
