#pragma once

#include <QApplication>

namespace nc {

/// Turns want of memory, wherever on this thread it strikes, into a signal.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    void ranOutOfMemory();
};

} // namespace nc
