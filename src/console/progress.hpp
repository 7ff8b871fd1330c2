#pragma once

#include "base/watch.hpp"

#include <csignal>
#include <mutex>
#include <string>
#include <thread>

namespace pegs {

/// While it lives, long work has a bar on standard error, if that is a terminal, and Ctrl-C clears the bar
/// and ends the program. Make it before any other thread, and print results only once it is gone.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Starts the bar again, for the work that is given this watch.
    Watch step(std::string title);
    /// Writes a line to standard error, clear of the bar.
    void note(const std::string& line);

private:
    void attend(const std::stop_token& stop);
    void draw();
    void erase();

    std::mutex mutex_;
    std::string title_;
    double done_ = 0;
    bool drawn_ = false;
    sigset_t blocked_before_{};
    std::jthread attendant_;
};

} // namespace pegs
