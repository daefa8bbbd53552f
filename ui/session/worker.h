#pragma once

#include "core/training/timeline.h"

#include <QtGlobal>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace nc {

/// Does the training. It takes one request at a time, works on it for a short slice, and answers with a
/// snapshot. Only values go in and out, so it can have a thread of its own.
class Worker {
public:
    struct Request {
        Run run;
        Step from = 0;
        Step playFor = 0; ///< Steps to go on from there, unless the run stops first.
        std::optional<NeuronId> focus;
    };
    struct Reply {
        std::shared_ptr<const Snapshot> snapshot;
        bool isOnTheWay = false; ///< The slice ended before `from` was reached.
        bool hasPlayed = false;
    };

    enum class Thread {
        Own,
        Callers, ///< Each slice is done when its reply is asked for. For where there are no threads.
    };
    static constexpr Thread usualThread = QT_CONFIG(thread) ? Thread::Own : Thread::Callers;

    /// `replied` says that a reply can be taken. It may be called on either thread, and must only post an
    /// event.
    explicit Worker(std::function<void()> replied, Timeline timeline = Timeline(),
                    Thread thread = usualThread);
    ~Worker();

    /// A timeline with the past that this worker knows. Only between a reply and the next request.
    Timeline fork();

    /// Only when the last request has been answered and its reply taken.
    void send(Request request);
    /// Ends the playing that the present request asks for as soon as it can be.
    void hurry() { m_isHurried = true; }
    std::optional<Reply> takeReply();
    Reply waitForReply();

private:
    void work();
    void serve(std::unique_lock<std::mutex>& lock);
    void turnTo(const Run& run);
    Reply answer(const Request& request);
    Reply giveUp(const Request& request);

    std::function<void()> m_replied;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<Request> m_request;
    std::optional<Reply> m_reply;
    bool m_isEnding = false;
    std::atomic<bool> m_isHurried = false;

    // Only the thread that serves requests touches these.
    Timeline m_timeline;
    std::optional<Timeline> m_lastTimeline; ///< Of the run before, which Undo would otherwise have to replay.
    std::shared_ptr<const Snapshot> m_lastSnapshot = std::make_shared<const Snapshot>(Timeline().snapshot());
    std::array<std::chrono::steady_clock::duration, 2> m_snapshotTimes{}; ///< Of the last two.

    std::thread m_thread;
};

} // namespace nc
