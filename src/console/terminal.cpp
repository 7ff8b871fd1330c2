#include "console/terminal.hpp"

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iostream>

namespace pegs {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw std::runtime_error(tr("Cannot write to standard output: {0}", std::strerror(errno)));
    }
}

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

} // namespace pegs
