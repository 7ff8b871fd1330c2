#pragma once

#include "support/temp_dir.hpp"

#include <sys/types.h>

#include <chrono>
#include <csignal>
#include <future>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pegs::test {

/// A program to start.
struct Command {
    std::vector<std::string> arguments; ///< The program first, as a path or a name on PATH.
    std::string input;                  ///< All of its standard input.
    /// Changes to the test's own environment. A name with no value is unset.
    std::map<std::string, std::optional<std::string>> environment;
};

/// How a program ended.
struct Outcome {
    int status = 0; ///< As a shell gives it: 128 and the signal's number if one ended the program.
    std::string out;
    std::string err;
};

/// A running program, which never outlives this object. Not on Windows.
class Child {
public:
    using Limit = std::chrono::milliseconds;
    /// Long enough that only a hang reaches it, even on a busy machine.
    static constexpr Limit patience = std::chrono::seconds(60);

    /// Throws if the program cannot be started.
    explicit Child(const Command& command);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    pid_t pid() const { return pid_; }
    /// The next line of standard output, without its end. Nothing once the output or the time is up.
    std::optional<std::string> read_line(Limit limit = patience);
    /// Standard error so far.
    std::string errors() const { return files_.read("err"); }
    /// False if standard error does not come to hold this text in time.
    bool wait_for_error(std::string_view text) const;
    void send_signal(int number) const;
    /// Waits for the end, and gives the output not yet read. Throws if the time is up first.
    Outcome finish(Limit limit = patience);

private:
    using Deadline = std::chrono::steady_clock::time_point;

    bool read_more(Deadline deadline);
    bool wait_until(Deadline deadline);

    TempDir files_;
    pid_t pid_ = 0;
    int output_ = -1;
    std::string unread_;
    std::future<void> ended_;
    std::optional<int> status_;
};

/// Runs a program to its end.
Outcome run(const Command& command);

/// In the test's own environment.
void set_variable(const char* name, const std::string& value);

inline void set_home(const TempDir& folder) {
    set_variable("HOME", folder.path().string());
    set_variable("USERPROFILE", folder.path().string());
}

} // namespace pegs::test
