#pragma once

#include "core/training/timeline.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace nc {

/// The training thread. It takes one request at a time, works on it for a short slice, and answers with a
/// snapshot. Only values cross between the threads.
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

    /// `replied` is called on the worker's thread.
    explicit Worker(std::function<void()> replied, Timeline timeline = Timeline());

    /// A timeline with the past that this worker knows. Only between a reply and the next request.
    Timeline fork();

    /// Only when the last request has been answered and its reply taken.
    void send(Request request);
    /// Ends the playing that the present request asks for as soon as it can be.
    void hurry() { m_isHurried = true; }
    std::optional<Reply> takeReply();
    Reply waitForReply();

private:
    void work(const std::stop_token& stop);
    void turnTo(const Run& run);
    Reply answer(const Request& request);
    Reply giveUp(const Request& request);

    std::function<void()> m_replied;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::optional<Request> m_request;
    std::optional<Reply> m_reply;
    std::atomic<bool> m_isHurried = false;

    // These belong to the thread.
    Timeline m_timeline;
    std::optional<Timeline> m_lastTimeline; ///< Of the run before, which Undo would otherwise have to replay.
    std::shared_ptr<const Snapshot> m_lastSnapshot = std::make_shared<const Snapshot>(Timeline().snapshot());
    std::array<std::chrono::steady_clock::duration, 2> m_snapshotTimes{}; ///< Of the last two.

    std::jthread m_thread;
};

} // namespace nc
