#pragma once

#include <algorithm>
#include <coroutine>
#include <exception>
#include <optional>
#include <type_traits>
#include <utility>

namespace pegs {

/// Where a job has got to, whatever its result.
struct JobState {
    std::coroutine_handle<> coroutine;
    std::exception_ptr failure;
    double done = 0;
    JobState* awaited = nullptr;
    double from = 0; ///< The part of the awaiting job that this one makes up, if it is not empty.
    double to = 0;

    void unhandled_exception() { failure = std::current_exception(); }
    std::suspend_always yield_value(double part) {
        done = part;
        return {};
    }

    bool step() {
        while (awaited == nullptr || !awaited->step()) {
            awaited = nullptr;
            coroutine.resume();
            if (awaited == nullptr) {
                return !coroutine.done();
            }
        }
        if (awaited->to > awaited->from) {
            done = awaited->from + (awaited->to - awaited->from) * awaited->done;
        }
        return true;
    }
};

template <class Result>
struct JobResult : JobState {
    std::optional<Result> result;

    void return_value(Result value) { result.emplace(std::move(value)); }
};

template <>
struct JobResult<void> : JobState {
    void return_void() {}
};

/// Slow work that is done a step at a time, so that it needs no thread, and is cancelled by dropping it.
/// It is a coroutine, which ends a step with `co_yield PART_DONE` every few milliseconds and may `co_await`
/// other jobs. What it takes by reference must outlive it.
template <class Result = void>
class [[nodiscard]] Job {
public:
    struct promise_type : JobResult<Result> { // NOLINT(readability-identifier-naming): C++ asks for it.
        Job get_return_object() {
            this->coroutine = std::coroutine_handle<promise_type>::from_promise(*this);
            return Job(*this);
        }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
    };

    Job(Job&& other) noexcept : state_(std::exchange(other.state_, nullptr)) {}
    ~Job() {
        if (state_ != nullptr) {
            state_->coroutine.destroy();
        }
    }

    /// Returns whether there is more to do.
    bool step() { return !state_->coroutine.done() && state_->step(); }
    /// From 0 to 1.
    double done() const { return state_->done; }
    /// Takes all the steps that are left. Throws whatever the work threw.
    Result finish() {
        while (step()) {
        }
        if (state_->failure) {
            std::rethrow_exception(state_->failure);
        }
        if constexpr (!std::is_void_v<Result>) {
            return std::move(*state_->result);
        }
    }

    /// Makes this job's progress count as that of the one that awaits it, between two marks.
    Job as_part(double from = 0, double to = 1) && {
        state_->from = from;
        state_->to = to;
        return std::move(*this);
    }

    bool await_ready() const { return state_->coroutine.done(); }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> waiting) {
        waiting.promise().awaited = state_;
    }
    Result await_resume() { return finish(); }

private:
    explicit Job(JobResult<Result>& state) : state_(&state) {}

    JobResult<Result>* state_;
};

/// For work that is quick enough for one step, or cannot be divided.
template <class Work>
Job<std::invoke_result_t<Work>> in_one_step(Work work) {
    co_return work();
}

/// Calls `work(0)` and so on up to `work(count - 1)`, each of which takes about `cost` nanoseconds.
template <class Work>
Job<> in_steps(std::size_t count, std::size_t cost, Work work) {
    const std::size_t per_step = 1 + 1'000'000 / (1 + cost);
    // A coroutine's own variables are kept in memory, which would slow the loop.
    const auto take_step = [&work](std::size_t from, std::size_t to) {
        for (std::size_t index = from; index < to; ++index) {
            work(index);
        }
    };
    for (std::size_t from = 0; from < count; from += per_step) {
        if (from > 0) {
            co_yield static_cast<double>(from) / static_cast<double>(count);
        }
        take_step(from, std::min(from + per_step, count));
    }
}

} // namespace pegs
