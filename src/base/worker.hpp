#pragma once

#include "base/job.hpp"
#include "base/system.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <limits>
#include <mutex>

namespace pegs {

/// The result of a job that a `Worker` has been given. Letting go of it cancels the job.
template <class Result>
class Task {
public:
    Task() = default;
    Task(Task&&) noexcept = default;
    Task& operator=(Task&& other) noexcept {
        std::swap(shared_, other.shared_);
        return *this;
    }
    ~Task() {
        if (shared_) {
            shared_->cancelled = true;
        }
    }

    bool started() const { return shared_ != nullptr; }
    /// From 0 to 1. It must have been started.
    double done() const { return shared_->done; }

    /// Null until it is ready. Throws whatever the job threw.
    const Result* result() const {
        if (!shared_ || !shared_->ready) {
            return nullptr;
        }
        if (shared_->failure) {
            std::rethrow_exception(shared_->failure);
        }
        return &*shared_->result;
    }

private:
    friend class Worker;

    struct Shared {
        std::optional<Result> result;
        std::exception_ptr failure;
        std::atomic<double> done = 0;
        std::atomic<bool> ready = false;
        std::atomic<bool> cancelled = false;
    };

    std::shared_ptr<Shared> shared_;
};

/// Does jobs one at a time, in the order given: on a thread of its own, or else in the slices of time that
/// it is given. It must outlive its tasks, and finishes what was posted before it ends.
class Worker {
public:
    /// `wake` is called after each job, on the thread that did it. Without it there is no thread.
    explicit Worker(std::function<void()> wake = {}) : wake_(std::move(wake)) {}
    ~Worker();

    /// The job must own all that it reads.
    template <class Result>
    [[nodiscard]] Task<Result> start(Job<Result> job) {
        Task<Result> task;
        task.shared_ = std::make_shared<typename Task<Result>::Shared>();
        add([shared = task.shared_, job = std::make_shared<Job<Result>>(std::move(job))] {
            if (shared->cancelled) {
                return false;
            }
            if (job->step()) {
                shared->done = job->done();
                return true;
            }
            try {
                shared->result.emplace(job->finish());
            } catch (...) {
                shared->failure = std::current_exception();
            }
            shared->ready = true;
            return false;
        });
        return task;
    }

    /// For work that nothing may cancel, not even quitting. It must throw nothing.
    void post(std::function<void()> work);
    /// Has the worker's thread do this once it has been idle so long. A later call takes its place.
    void when_idle(Seconds delay, std::function<void()> work);

    /// There are jobs, and no thread to do them.
    bool needs_time() const;
    /// Works on the caller's thread, for at least one step, until the time is up or nothing is left.
    /// Returns whether there was anything to do.
    bool work_for(Seconds slice = std::numeric_limits<Seconds>::infinity());

private:
    /// Takes a job's next step, and returns whether there are more.
    using Stepper = std::function<bool()>;

    void add(Stepper job);
    void serve();

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<Stepper> jobs_;
    std::function<void()> idle_work_;
    Seconds idle_delay_ = 0;
    bool ending_ = false;
    std::future<void> thread_;
};

} // namespace pegs
