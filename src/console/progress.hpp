#pragma once

#include "base/job.hpp"
#include "base/system.hpp"

#include <string>

namespace pegs {

/// While it lives, long work has a bar on standard error, if that is a terminal, and Ctrl-C clears the bar
/// and ends the program. Print results only once it is gone.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Does a job under the bar.
    template <class Result>
    Result run(const std::string& title, Job<Result> job) {
        while (job.step()) {
            attend(title, job.done());
        }
        return job.finish();
    }
    /// Writes a line to standard error, clear of the bar.
    void note(const std::string& line);

private:
    void attend(const std::string& title, double done);
    void stop_if_asked();
    void erase();

    Seconds next_drawn_at_ = steady_time() + 0.5;
    bool drawn_ = false;
};

} // namespace pegs
