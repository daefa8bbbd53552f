#pragma once

#include "ui/session/scene.h"
#include "ui/session/worker.h"

#include <QObject>

namespace nc {

/// Works out scenes for small pictures, one at a time, away from the window's own run.
class Previewer : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(std::shared_ptr<const Snapshot>)>;

    Previewer();

    bool isBusy() const { return m_done != nullptr; }
    /// Only while it is not busy.
    void fetch(Worker::Request request, Done done);

private:
    void receive();

    Worker::Request m_request;
    Done m_done;
    Worker m_worker;
};

} // namespace nc
