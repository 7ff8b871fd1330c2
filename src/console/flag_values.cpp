#include "console/flag_values.hpp"

#include "base/translate.hpp"

#include <algorithm>

namespace pegs {

int read_choice(std::string_view text, const std::vector<std::string_view>& names) {
    if (const auto found = std::ranges::find(names, lower_case(text)); found != names.end()) {
        return static_cast<int>(found - names.begin());
    }
    throw BadValue(tr("Give one of these: {0}.", join({names.begin(), names.end()}, ", ")));
}

} // namespace pegs
