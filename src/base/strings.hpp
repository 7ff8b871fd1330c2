#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pegs {

/// Decimal digits and nothing else, if the number fits.
template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
    Number number = 0;
    const char* const end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, number);
    return error == std::errc() && rest == end && !text.starts_with('-') ? std::optional(number)
                                                                         : std::nullopt;
}

/// Changes only A to Z.
std::string lower_case(std::string_view text);

/// The pieces between any of the separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);

} // namespace pegs
