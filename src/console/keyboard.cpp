#include "console/keyboard.hpp"

#include <array>
#include <cerrno>
#include <iostream>

#include <algorithm>
#include <unistd.h>

namespace pegs {

std::optional<std::string> Keyboard::ask(const std::string& prompt, std::size_t most) {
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
    std::array<char, 16384> block{};
    unread_.clear();
    while (unread_.empty() && !ended_) {
        const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
        if (count > 0) {
            unread_.assign(block.data(), count);
        } else {
            ended_ = count == 0 || errno != EINTR;
        }
    }
    return !ended_;
}

} // namespace pegs
