#include "support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

namespace pegs::test {
namespace {

constexpr auto time_to_tidy_up = std::chrono::seconds(3);
constexpr int status_of_signals = 128;

std::chrono::steady_clock::time_point from_now(Child::Limit limit) {
    return std::chrono::steady_clock::now() + limit;
}

std::vector<std::string> environment_for(const Command& command) {
    std::vector<std::string> entries;
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string entry = *inherited;
        if (!command.environment.contains(entry.substr(0, entry.find('=')))) {
            entries.push_back(entry);
        }
    }
    for (const auto& [name, value] : command.environment) {
        if (value) {
            entries.push_back(name + '=' + *value);
        }
    }
    return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

} // namespace

// Input and errors are files, so that the program can only ever wait on the one pipe that is read here.
Child::Child(const Command& command) {
    const std::string input = files_.write("in", command.input);
    const std::string errors = files_.write("err", "");
    std::vector<std::string> arguments = command.arguments;
    std::vector<std::string> environment = environment_for(command);
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    output_ = ends[0];

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, errors.c_str(), O_WRONLY, 0);
    const int error = posix_spawnp(&pid_, arguments.at(0).c_str(), &streams, nullptr,
                                   null_terminated(arguments).data(), null_terminated(environment).data());
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    if (error != 0) {
        close(output_);
        throw std::system_error(error, std::generic_category(), "cannot start " + arguments[0]);
    }
    // This leaves the program to be collected later, so that until then its id stays its own.
    ended_ = std::async(std::launch::async, [id = static_cast<id_t>(pid_)] {
        siginfo_t how{};
        while (waitid(P_PID, id, &how, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
        }
    });
}

Child::~Child() {
    send_signal(SIGTERM);
    if (!wait_until(from_now(time_to_tidy_up))) {
        send_signal(SIGKILL);
        ended_.wait();
        waitpid(pid_, nullptr, 0);
    }
    close(output_);
}

std::optional<std::string> Child::read_line(Limit limit) {
    const Deadline deadline = from_now(limit);
    while (unread_.find('\n') == std::string::npos) {
        if (!read_more(deadline)) {
            return std::nullopt;
        }
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

bool Child::wait_for_error(std::string_view text) const {
    return files_.wait_until([&] { return errors().find(text) != std::string::npos; }, patience);
}

void Child::send_signal(int number) const {
    // Once the program has been waited for, its id may belong to another.
    if (!status_) {
        kill(pid_, number);
    }
}

Outcome Child::finish(Limit limit) {
    const Deadline deadline = from_now(limit);
    while (read_more(deadline) && std::chrono::steady_clock::now() < deadline) {
    }
    if (!wait_until(deadline)) {
        throw std::runtime_error("the program did not end; its errors: " + errors());
    }
    return {*status_, std::exchange(unread_, {}), errors()};
}

bool Child::read_more(Deadline deadline) {
    const auto left = std::chrono::ceil<Limit>(deadline - std::chrono::steady_clock::now());
    pollfd watched{.fd = output_, .events = POLLIN};
    if (poll(&watched, 1, std::max(static_cast<int>(left.count()), 0)) <= 0) {
        return false;
    }
    std::array<char, 4096> bytes{};
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    unread_.append(bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    return count > 0;
}

bool Child::wait_until(Deadline deadline) {
    int how = 0;
    if (!status_ && ended_.wait_until(deadline) == std::future_status::ready &&
        waitpid(pid_, &how, 0) == pid_) {
        status_ = WIFEXITED(how) ? WEXITSTATUS(how) : status_of_signals + WTERMSIG(how);
    }
    return status_.has_value();
}

Outcome run(const Command& command) {
    return Child(command).finish();
}

} // namespace pegs::test
