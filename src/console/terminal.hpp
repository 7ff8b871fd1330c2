#pragma once

#include "rules/game.hpp"

#include <functional>
#include <stdexcept>
#include <string>

namespace pegs {

/// Writes to standard output at once. Throws if that fails.
void print(std::string_view text);

using Words = std::vector<std::string_view>;

/// Thrown with a sentence that says what is wrong with a typed line.
struct Mistyped : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

/// Whether the line is this word, or its first letter.
bool is_only(const Words& typed, std::string_view word);
/// The number that is all of the line, if it is.
std::optional<int> lone_number(const Words& typed);

/// Standard input, line by line. Unlike `std::cin`, it knows when the next line has yet to arrive.
class Keyboard {
public:
    /// `before_waiting` is called before a question whose answer is not there yet.
    explicit Keyboard(std::function<void()> before_waiting) : before_waiting_(std::move(before_waiting)) {}

    /// Prompts on standard error until `read` throws no `Mistyped`. No moves means that the player has left.
    std::vector<Move> ask(const std::string& prompt,
                          const std::function<std::vector<Move>(const Words&)>& read);

private:
    /// It is cut to `most` bytes, and is nothing at the end of the input.
    std::optional<std::string> next_line(const std::string& prompt, std::size_t most);
    /// Replaces what was unread. False at the end of the input.
    bool read_more();

    std::function<void()> before_waiting_;
    std::string unread_;
    bool ended_ = false;
};

} // namespace pegs
