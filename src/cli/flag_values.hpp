#pragma once

#include "cli/command_line.hpp"

#include <charconv>

namespace pegs::cli {

/// Decimal digits and nothing else, if the number fits.
template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
    Number number = 0;
    const char* const end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, number);
    return error == std::errc() && rest == end && !text.starts_with('-') ? std::optional(number)
                                                                         : std::nullopt;
}

std::string lower_case(std::string_view text);

/// The pieces between any of the separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// Throws `BadValue` for anything but a number from `low` to `high`.
int read_whole(std::string_view text, int low, int high);

/// The place of `text` among `names`, in any letter case. Throws `BadValue` if it has none.
int read_choice(std::string_view text, const std::vector<std::string_view>& names);

} // namespace pegs::cli
