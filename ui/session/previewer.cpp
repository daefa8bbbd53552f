#include "ui/session/previewer.h"

namespace nc {

Previewer::Previewer()
    : m_worker([this] { QMetaObject::invokeMethod(this, &Previewer::receive, Qt::QueuedConnection); })
{
}

void Previewer::fetch(Worker::Request request, Done done)
{
    m_request = std::move(request);
    m_done = std::move(done);
    m_worker.send(m_request);
}

void Previewer::receive()
{
    if (const Worker::Reply reply = m_worker.waitForReply(); reply.isOnTheWay)
        m_worker.send(m_request);
    else
        std::exchange(m_done, nullptr)(reply.snapshot);
}

} // namespace nc
