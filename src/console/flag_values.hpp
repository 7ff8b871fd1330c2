#pragma once

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "cli/command_line.hpp"

namespace pegs {

/// Throws `BadValue` for anything but a number from `low` to `high`.
template <class Number>
Number read_whole(std::string_view text, Number low, Number high) {
    const auto number = parse_whole<Number>(text);
    if (!number || *number < low || *number > high) {
        throw BadValue(tr("Give a whole number from {0} to {1}.", low, high));
    }
    return *number;
}

/// The place of `text` among `names`, in any letter case. Throws `BadValue` if it has none.
int read_choice(std::string_view text, const std::vector<std::string_view>& names);

} // namespace pegs
