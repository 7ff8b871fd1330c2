#include "console/terminal.hpp"

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"

#include <algorithm>
#include <iostream>

namespace pegs {

bool is_only(const Words& typed, std::string_view word) {
    return typed.size() == 1 && (typed[0] == word || typed[0] == word.substr(0, 1));
}

std::optional<int> lone_number(const Words& typed) {
    return typed.size() == 1 ? parse_whole<int>(typed[0]) : std::nullopt;
}

std::vector<Move> Keyboard::ask(const std::string& prompt,
                                const std::function<std::vector<Move>(const Words&)>& read) {
    constexpr std::size_t longest_line = 200;
    while (true) {
        const std::optional<std::string> answer = next_line(prompt, longest_line + 1);
        if (!answer) {
            return {};
        }
        try {
            if (answer->size() > longest_line) {
                throw Mistyped(tr("That line is too long."));
            }
            const std::string line = lower_case(*answer);
            Words typed = split(line, " \t\r,+");
            std::erase(typed, "");
            return is_only(typed, "quit") ? std::vector<Move>{} : read(typed);
        } catch (const Mistyped& mistake) {
            std::cerr << mistake.what() << '\n';
        }
    }
}

std::optional<std::string> Keyboard::next_line(const std::string& prompt, std::size_t most) {
    if (unread_.find('\n') == std::string::npos) {
        before_waiting_();
    }
    std::cerr << prompt << ' ';
    std::string line;
    do {
        const std::size_t end = unread_.find('\n');
        line.append(unread_, 0, std::min(end, most - line.size()));
        if (end != std::string::npos) {
            unread_.erase(0, end + 1);
            return line;
        }
    } while (read_more());
    if (line.empty()) {
        std::cerr << '\n';
        return std::nullopt;
    }
    return line;
}

bool Keyboard::read_more() {
    unread_ = ended_ ? "" : read_input();
    ended_ = unread_.empty();
    return !ended_;
}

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
