#include "console/progress.hpp"

#include "base/translate.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>

#include <pthread.h>
#include <unistd.h>

namespace pegs {
namespace {

constexpr int progress_cells = 30;
constexpr timespec between_redraws{.tv_sec = 0, .tv_nsec = 100'000'000};
constexpr std::chrono::milliseconds long_work(500);

sigset_t only_interrupt() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    return signals;
}

/// Ending by the signal, and not by a status, stops a shell's loop as well.
void end_by_interrupt() {
    const sigset_t interrupt = only_interrupt();
    std::signal(SIGINT, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &interrupt, nullptr);
    std::raise(SIGINT);
    std::_Exit(128 + SIGINT);
}

} // namespace

Progress::Progress() {
    // Later threads inherit the block, so the signal reaches only the one that waits for it.
    const sigset_t interrupt = only_interrupt();
    pthread_sigmask(SIG_BLOCK, &interrupt, &blocked_before_);
    attendant_ = std::jthread([this](const std::stop_token& stop) { attend(stop); });
}

Progress::~Progress() {
    attendant_.request_stop();
    pthread_kill(attendant_.native_handle(), SIGINT); // Wakes it.
    attendant_.join();
    erase();
    pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
}

Watch Progress::step(std::string title) {
    const std::scoped_lock lock(mutex_);
    title_ = std::move(title);
    done_ = 0;
    return {.progress = [this](double done) {
        const std::scoped_lock reporting(mutex_);
        done_ = std::clamp(done, 0.0, 1.0);
    }};
}

void Progress::note(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    erase();
    std::cerr << line + '\n';
}

void Progress::attend(const std::stop_token& stop) {
    const sigset_t interrupt = only_interrupt();
    const bool on_terminal = isatty(STDERR_FILENO) != 0;
    const auto shown_from = std::chrono::steady_clock::now() + long_work;
    while (true) {
        const bool interrupted = sigtimedwait(&interrupt, nullptr, &between_redraws) == SIGINT;
        const std::scoped_lock lock(mutex_);
        if (stop.stop_requested()) {
            return;
        }
        if (interrupted) {
            erase();
            std::cerr << tr("Stopped before there was a result.") + '\n';
            end_by_interrupt();
        }
        if (on_terminal && std::chrono::steady_clock::now() >= shown_from) {
            draw();
        }
    }
}

void Progress::draw() {
    const std::string filled(static_cast<std::size_t>(done_ * progress_cells), '#');
    std::cerr << fmt::format("\r{} [{:.<{}}] {:3}%\033[K", title_, filled, progress_cells,
                             static_cast<int>(done_ * 100));
    drawn_ = true;
}

void Progress::erase() {
    if (drawn_) {
        std::cerr << "\r\033[K";
        drawn_ = false;
    }
}

} // namespace pegs
