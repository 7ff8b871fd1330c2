#include "console/progress.hpp"

#include "base/terminal.hpp"
#include "base/translate.hpp"

#include <algorithm>
#include <iostream>

namespace pegs {

Progress::Progress() {
    hold_interrupt(true);
}

Progress::~Progress() {
    hold_interrupt(false);
    stop_if_asked();
    erase();
}

void Progress::note(const std::string& line) {
    erase();
    std::cerr << line + '\n';
}

void Progress::attend(const std::string& title, double done) {
    constexpr int cells = 30;
    constexpr Seconds between_redraws = 0.1;
    stop_if_asked();
    if (steady_time() >= next_drawn_at_ && errors_go_to_terminal()) {
        done = std::clamp(done, 0.0, 1.0);
        const std::string filled(static_cast<std::size_t>(done * cells), '#');
        std::cerr << fmt::format("\r{} [{:.<{}}] {:3}%\033[K", title, filled, cells,
                                 static_cast<int>(done * 100));
        drawn_ = true;
        next_drawn_at_ = steady_time() + between_redraws;
    }
}

void Progress::stop_if_asked() {
    if (interrupted()) {
        note(tr("Stopped before there was a result."));
        end_by_interrupt();
    }
}

void Progress::erase() {
    if (std::exchange(drawn_, false)) {
        std::cerr << "\r\033[K";
    }
}

} // namespace pegs
