#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace pegs::ui {

/// A result that a `Worker` has yet to find, or has found. Letting go of it cancels the work.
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
            shared_->stop.request_stop();
        }
    }

    bool started() const { return shared_ != nullptr; }
    /// Null until it is ready. Throws whatever the work threw.
    const Result* result() const {
        if (!shared_ || !shared_->done) {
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
        std::stop_source stop;
        std::optional<Result> result;
        std::exception_ptr failure;
        std::atomic<bool> done = false;
    };

    std::shared_ptr<Shared> shared_;
};

/// Does slow work away from the loop, one job at a time, in the order given. It must outlive its tasks.
class Worker {
public:
    /// Has no thread: work is done when `run_pending` is called, as tests like it.
    Worker() = default;
    /// `wake` is called on the worker's thread after each job.
    explicit Worker(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// `work` is given a `std::stop_token`, and must own copies of all that it reads.
    template <class Work, class Result = std::invoke_result_t<Work, std::stop_token>>
    [[nodiscard]] Task<Result> start(Work work) {
        Task<Result> task;
        task.shared_ = std::make_shared<typename Task<Result>::Shared>();
        enqueue([shared = task.shared_, work = std::move(work)] {
            if (shared->stop.stop_requested()) {
                return;
            }
            try {
                shared->result.emplace(work(shared->stop.get_token()));
            } catch (...) {
                shared->failure = std::current_exception();
            }
            shared->done = true;
        });
        return task;
    }

    /// For work that nothing may cancel, not even quitting. It must throw nothing.
    void enqueue(std::function<void()> job);

    /// Returns whether there was anything to do.
    bool run_pending();

private:
    void serve(const std::stop_token& stop);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::deque<std::function<void()>> jobs_;
    std::jthread thread_; ///< Last, so that it ends before what it uses.
};

} // namespace pegs::ui
