#pragma once

#include "base/job.hpp"

#include <exception>
#include <functional>
#include <stop_token>

namespace pegs {

/// Thrown out of long work that was asked to stop.
struct Stopped : std::exception {
    const char* what() const noexcept override { return "stopped"; }
};

/// Lets the caller of long work follow it and stop it.
struct Watch {
    std::stop_token stop;
    /// Given the part done, from 0 to 1, on the thread that started the work.
    std::function<void(double)> progress;

    /// For a step that can be stopped, but whose own progress says nothing of the whole.
    Watch quiet() const { return {stop, {}}; }

    /// Long work calls this every few milliseconds.
    void report(double done) const {
        if (stop.stop_requested()) {
            throw Stopped();
        }
        if (progress) {
            progress(done);
        }
    }

    template <class Result>
    Result follow(Job<Result> job) const {
        while (job.step()) {
            report(job.done());
        }
        return job.finish();
    }
};

} // namespace pegs
