#include "cli/flag_values.hpp"

#include "words/translate.hpp"

#include <algorithm>

namespace pegs::cli {

int read_choice(std::string_view text, const std::vector<std::string_view>& names) {
    if (const auto found = std::ranges::find(names, words::lower_case(text)); found != names.end()) {
        return static_cast<int>(found - names.begin());
    }
    throw BadValue(words::tr("Give one of these: {0}.", words::join({names.begin(), names.end()}, ", ")));
}

} // namespace pegs::cli
