#pragma once

#include <functional>
#include <optional>
#include <string>

namespace pegs {

/// Standard input, line by line. Unlike `std::cin`, it knows when the next line has yet to arrive.
class Keyboard {
public:
    /// `before_waiting` is called before a question whose answer is not there yet.
    explicit Keyboard(std::function<void()> before_waiting) : before_waiting_(std::move(before_waiting)) {}

    /// Prompts on standard error. The answer is cut to `most` bytes, and is nothing at the end of the input.
    std::optional<std::string> ask(const std::string& prompt, std::size_t most);

private:
    /// Replaces what was unread. False at the end of the input.
    bool read_more();

    std::function<void()> before_waiting_;
    std::string unread_;
    bool ended_ = false;
};

} // namespace pegs
