#include "ui/session/worker.h"

#include "core/file/format.h"

namespace nc {

Worker::Worker(std::function<void()> replied, Timeline timeline, Thread thread)
    : m_replied(std::move(replied)), m_timeline(std::move(timeline))
{
    if (thread == Thread::Own)
        m_thread = std::thread([this] { work(); });
}

Worker::~Worker()
{
    if (!m_thread.joinable())
        return;
    {
        const std::scoped_lock lock(m_mutex);
        m_isEnding = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

Timeline Worker::fork()
{
    const std::scoped_lock lock(m_mutex);
    return m_timeline.fork();
}

void Worker::send(Request request)
{
    const std::scoped_lock lock(m_mutex);
    m_request = std::move(request);
    m_isHurried = false;
    m_changed.notify_all();
    if (!m_thread.joinable())
        m_replied();
}

std::optional<Worker::Reply> Worker::takeReply()
{
    std::unique_lock lock(m_mutex);
    if (!m_thread.joinable() && m_request)
        serve(lock);
    return std::exchange(m_reply, std::nullopt);
}

Worker::Reply Worker::waitForReply()
{
    if (m_thread.joinable()) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_reply.has_value(); });
    }
    return *takeReply();
}

void Worker::work()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_request || m_isEnding; });
        if (m_isEnding)
            return;
        serve(lock);
        m_changed.notify_all();
        m_replied();
    }
}

/// Turns the request into a reply, letting go of the lock meanwhile.
void Worker::serve(std::unique_lock<std::mutex>& lock)
{
    const Request request = *std::exchange(m_request, std::nullopt);
    lock.unlock();
    Reply reply;
    try {
        reply = answer(request);
    } catch (const std::bad_alloc&) {
        reply = giveUp(request);
    }
    m_lastSnapshot = reply.snapshot;
    lock.lock();
    m_reply = std::move(reply);
}

/// Frees all that can be worked out again, and answers with the last state of this run that there is.
Worker::Reply Worker::giveUp(const Request& request)
{
    m_lastTimeline.reset();
    try {
        m_timeline = Timeline();
        const bool isSameRun = m_lastSnapshot->run == request.run;
        Snapshot snapshot = isSameRun ? *m_lastSnapshot : unevaluated(request.run, openingState(request.run));
        snapshot.next.reset();
        snapshot.evaluationLags = false;
        snapshot.problem = Problem{outOfMemory()};
        return {.snapshot = std::make_shared<const Snapshot>(std::move(snapshot))};
    } catch (const std::bad_alloc&) {
        return {.snapshot = m_lastSnapshot};
    }
}

void Worker::turnTo(const Run& run)
{
    if (m_lastTimeline && m_lastTimeline->run().start == run.start)
        std::swap(m_timeline, *m_lastTimeline);
    else if (m_timeline.run().start != run.start && m_timeline.state().progress.step > 0)
        m_lastTimeline = std::exchange(m_timeline, Timeline(run));
    m_timeline.setRun(run);
}

Worker::Reply Worker::answer(const Request& request)
{
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    bool isLate = false;
    const auto within = [&isLate](Clock::duration time) {
        return [&isLate, deadline = Clock::now() + time] { return isLate = Clock::now() > deadline; };
    };

    const bool isNewRun = request.run != m_timeline.run();
    turnTo(request.run);
    m_timeline.seek(request.from, within(40ms));
    Reply reply{.isOnTheWay = isLate && m_timeline.state().progress.step < request.from};
    auto scores = Timeline::Scores::Exact;
    if (!reply.isOnTheWay && request.playFor > 0) {
        // What is left of a frame, or longer where snapshots are so expensive that they would crowd out the
        // training.
        const Clock::duration cost = std::ranges::min(m_snapshotTimes);
        const auto isOver =
            within(std::min<Clock::duration>(std::max<Clock::duration>(15ms - cost, 6 * cost), 40ms));
        m_timeline.play(request.from + request.playFor, [&] { return isOver() || m_isHurried; });
        if ((isLate || m_isHurried) && !isNewRun)
            scores = Timeline::Scores::Recent;
        reply.hasPlayed = true;
    } else if (!reply.isOnTheWay && isNewRun) {
        m_timeline.lookAhead(within(4ms));
    }
    const auto begun = Clock::now();
    reply.snapshot = std::make_shared<const Snapshot>(m_timeline.snapshot(request.focus, scores));
    m_snapshotTimes = {m_snapshotTimes[1], Clock::now() - begun};
    return reply;
}

} // namespace nc
