#include "base/worker.hpp"

#include <cmath>

namespace pegs {

Worker::~Worker() {
    if (thread_.valid()) {
        post([this] { ending_ = true; });
        thread_.wait();
    }
    work_for();
}

void Worker::post(std::function<void()> work) {
    add([work = std::move(work)] {
        work();
        return false;
    });
}

void Worker::when_idle(Seconds delay, std::function<void()> work) {
    const std::scoped_lock lock(mutex_);
    idle_delay_ = delay;
    idle_work_ = std::move(work);
}

bool Worker::needs_time() const {
    const std::scoped_lock lock(mutex_);
    return !thread_.valid() && !jobs_.empty();
}

void Worker::add(Stepper job) {
    const std::scoped_lock lock(mutex_);
    // A thread must not take over a job that another has begun.
    if (wake_ && !thread_.valid() && jobs_.empty()) {
        thread_ = start_thread([this] { serve(); });
    }
    jobs_.push_back(std::move(job));
    arrived_.notify_one();
}

bool Worker::work_for(Seconds slice) {
    const Seconds end = steady_time() + slice;
    std::unique_lock lock(mutex_);
    const bool any = !jobs_.empty();
    for (bool in_time = true; in_time && !jobs_.empty(); in_time = steady_time() < end) {
        Stepper& job = jobs_.front();
        lock.unlock();
        while (job()) {
            if (!std::isinf(slice) && steady_time() >= end) {
                return true;
            }
        }
        job = nullptr;
        if (wake_) {
            wake_();
        }
        lock.lock();
        jobs_.pop_front();
    }
    return any;
}

void Worker::serve() {
    const auto arrived = [this] { return !jobs_.empty(); };
    for (work_for(); !ending_; work_for()) {
        std::unique_lock lock(mutex_);
        if (!idle_work_) {
            arrived_.wait(lock, arrived);
        } else if (!arrived_.wait_for(lock, std::chrono::duration<Seconds>(idle_delay_), arrived)) {
            const std::function<void()> work = std::exchange(idle_work_, nullptr);
            lock.unlock();
            post(work);
        }
    }
}

} // namespace pegs
