#include "ui/window/application.h"

namespace nc {

bool Application::notify(QObject* receiver, QEvent* event)
{
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        emit ranOutOfMemory();
        return true;
    }
}

} // namespace nc
