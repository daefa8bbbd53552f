#pragma once

#include "core/base/matrix.h"

#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <utility>

namespace nc {

/// How far a task has come. The total is 0 while it is unknown.
struct TaskProgress {
    Index done = 0;
    Index total = 0;
};

/// Long work on this thread, such as drawing an animation, written as a coroutine that pauses often with
/// `co_yield TaskProgress`. Whoever drives it can keep a window alive in between, or drop it to cancel.
/// It outlives the call that made it, so such a function takes its arguments by value.
template <class Result>
class Task {
public:
    // NOLINTBEGIN(readability-identifier-naming): the language fixes these names.
    struct promise_type {
        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(TaskProgress now)
        {
            progress = now;
            return {};
        }
        void return_value(Result value) { result = std::move(value); }
        void unhandled_exception() { error = std::current_exception(); }

        TaskProgress progress;
        std::optional<Result> result;
        std::exception_ptr error;
    };
    // NOLINTEND(readability-identifier-naming)

    /// One that only has to hand over its result.
    static Task ready(Result result) { co_return result; }

    Task(Task&& other) noexcept : m_handle(std::exchange(other.m_handle, {})) {}
    ~Task()
    {
        if (m_handle)
            m_handle.destroy();
    }

    /// Works up to the next pause, and tells whether there is more to do. It throws what the work throws.
    bool advance()
    {
        m_handle.resume();
        if (m_handle.promise().error)
            std::rethrow_exception(m_handle.promise().error);
        return !m_handle.done();
    }
    TaskProgress progress() const { return m_handle.promise().progress; }

    /// Does all that is left, and gives up the result.
    Result finish(const std::function<void(TaskProgress)>& report = {})
    {
        while (!m_handle.done() && advance()) {
            if (report)
                report(progress());
        }
        return std::move(*m_handle.promise().result);
    }

private:
    explicit Task(std::coroutine_handle<promise_type> handle) : m_handle(handle) {}

    std::coroutine_handle<promise_type> m_handle;
};

} // namespace nc
