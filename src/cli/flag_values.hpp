#pragma once

#include "cli/command_line.hpp"
#include "words/translate.hpp"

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
template <class Number>
Number read_whole(std::string_view text, Number low, Number high) {
    const auto number = parse_whole<Number>(text);
    if (!number || *number < low || *number > high) {
        throw BadValue(words::tr("Give a whole number from {0} to {1}.", low, high));
    }
    return *number;
}

/// The place of `text` among `names`, in any letter case. Throws `BadValue` if it has none.
int read_choice(std::string_view text, const std::vector<std::string_view>& names);

} // namespace pegs::cli
