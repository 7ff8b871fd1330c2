#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>

namespace pegs {

/// Every sentence that a player reads passes through here, whole.
std::string translate(const char* english, fmt::format_args values);
std::string translate(const char* one, const char* many, std::int64_t count, fmt::format_args values);

/// A sentence with its values filled in: `tr("{0} wins!", name)`.
template <class... Values>
std::string tr(const char* english, const Values&... values) {
    return translate(english, fmt::make_format_args(values...));
}

/// Marks a sentence in a table, which is handed to `tr` when it is needed.
constexpr const char* tr_later(const char* english) {
    return english;
}

/// A sentence whose form depends on `count`, which is its value `{0}`.
template <class... Values>
std::string tr_n(const char* one, const char* many, std::int64_t count, const Values&... values) {
    return translate(one, many, count, fmt::make_format_args(count, values...));
}

} // namespace pegs
