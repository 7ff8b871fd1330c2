#include "ui/worker.hpp"

namespace pegs::ui {

void Worker::enqueue(std::function<void()> job) {
    {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    arrived_.notify_one();
    if (wake_ && !thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    }
}

bool Worker::run_pending() {
    for (bool any = false;; any = true) {
        std::unique_lock lock(mutex_);
        if (jobs_.empty()) {
            return any;
        }
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
        if (wake_) {
            wake_();
        }
    }
}

void Worker::serve(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        run_pending();
        std::unique_lock lock(mutex_);
        arrived_.wait(lock, stop, [this] { return !jobs_.empty(); });
    }
    run_pending();
}

} // namespace pegs::ui
