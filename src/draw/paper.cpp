#include "draw/paper.hpp"

#include "base/languages.hpp"

#include <algorithm>
#include <array>

namespace pegs::draw {

Paper paper_of(std::string_view locale) {
    constexpr std::array letter_lands{"_BZ", "_CA", "_CL", "_CO", "_CR", "_GT", "_MX",
                                      "_NI", "_PA", "_PH", "_PR", "_SV", "_US", "_VE"};
    const auto named = [locale](const char* land) { return locale.find(land) != std::string_view::npos; };
    return std::ranges::any_of(letter_lands, named) ? Paper::letter : Paper::a4;
}

Paper local_paper() {
    return paper_of(locale_for("LC_PAPER"));
}

} // namespace pegs::draw
