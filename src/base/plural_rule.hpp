#pragma once

#include <optional>
#include <string_view>

namespace pegs {

/// Which form a language uses for `n`, by a catalogue's rule such as `n != 1`. Nothing if the rule is broken.
std::optional<unsigned long> plural_form(std::string_view rule, unsigned long n);

} // namespace pegs
