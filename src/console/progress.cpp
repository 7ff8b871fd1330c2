#include "console/progress.hpp"

#include "base/terminal.hpp"
#include "base/translate.hpp"
#include "console/terminal.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>

namespace pegs {

Progress::Progress() : title_(tr("Working")) {
    hold_interrupt(true);
    attendant_ = start_thread([this] { keep_attending(); });
}

Progress::~Progress() {
    {
        const std::scoped_lock lock(mutex_);
        ended_ = true;
    }
    ending_.notify_one();
    attendant_ = {};
    hold_interrupt(false);
    stop_if_asked();
    erase();
}

void Progress::begin(const std::string& title) {
    const std::scoped_lock lock(mutex_);
    title_ = title;
    done_ = 0;
}

void Progress::note(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    erase();
    std::cerr << line + '\n';
}

void Progress::print(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    erase();
    // A pager may keep this waiting for ever.
    hold_interrupt(false);
    pegs::print(text);
    hold_interrupt(true);
    if (output_goes_to_terminal()) {
        next_drawn_at_ = steady_time() + patience;
    }
}

void Progress::reach(double done) {
    const std::scoped_lock lock(mutex_);
    done_ = std::clamp(done, 0.0, 1.0);
    attend();
}

void Progress::keep_attending() {
    std::unique_lock lock(mutex_);
    while (!ending_.wait_for(lock, std::chrono::milliseconds(50), [this] { return ended_; })) {
        attend();
    }
}

// The seconds move even while the share that is done does not.
void Progress::attend() {
    constexpr int cells = 30;
    constexpr Seconds between_redraws = 0.1;
    stop_if_asked();
    if (const Seconds now = steady_time(); now >= next_drawn_at_ && errors_go_to_terminal()) {
        const std::string filled(static_cast<std::size_t>(done_ * cells), '#');
        std::cerr << fmt::format("\r{} [{:.<{}}] {:3}%  {:.1f} s\033[K", title_, filled, cells,
                                 static_cast<int>(done_ * 100), now - started_at_);
        drawn_ = true;
        next_drawn_at_ = now + between_redraws;
    }
}

void Progress::stop_if_asked() {
    if (interrupted()) {
        erase();
        std::cerr << tr("Stopped before there was a result.") + '\n';
        end_by_interrupt();
    }
}

void Progress::erase() {
    if (std::exchange(drawn_, false)) {
        std::cerr << "\r\033[K";
    }
}

} // namespace pegs
