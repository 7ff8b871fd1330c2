#pragma once

#include "base/job.hpp"
#include "base/system.hpp"

#include <condition_variable>
#include <mutex>
#include <string>

namespace pegs {

/// While it lives, long work has a bar on standard error, if that is a terminal, and Ctrl-C clears the bar
/// and ends the program. A thread sees to both, so they serve for work that takes no steps too. Until it is
/// gone, write only through it.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Names the work that follows.
    void begin(const std::string& title);
    /// Does a job, and shows how far it has got.
    template <class Result>
    Result run(const std::string& title, Job<Result> job) {
        begin(title);
        while (job.step()) {
            reach(job.done());
        }
        return job.finish();
    }
    /// A line for standard error, and text for standard output. Both keep clear of the bar.
    void note(const std::string& line);
    void print(std::string_view text);

private:
    /// Quick work shows no bar at all.
    static constexpr Seconds patience = 0.3;

    void reach(double done);
    void keep_attending();
    // These three need the mutex.
    void attend();
    void stop_if_asked();
    void erase();

    std::mutex mutex_;
    std::condition_variable ending_;
    bool ended_ = false;
    std::string title_;
    double done_ = 0;
    Seconds started_at_ = steady_time();
    Seconds next_drawn_at_ = started_at_ + patience;
    bool drawn_ = false;
    std::future<void> attendant_;
};

} // namespace pegs
