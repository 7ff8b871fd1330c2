#pragma once

#include "base/geometry.hpp"

#include <string_view>

namespace pegs::draw {

enum class Paper { a4, letter };

/// In points.
constexpr Rect upright_page(Paper paper) {
    return paper == Paper::a4 ? Rect{0, 0, 595.276, 841.89} : Rect{0, 0, 612, 792};
}

/// Kept clear on every side, in points: 12 mm.
constexpr double paper_margin = 34;

/// The paper of the country in a locale's name, such as "en_US.UTF-8".
Paper paper_of(std::string_view locale);
/// The paper of the user's locale.
Paper local_paper();

} // namespace pegs::draw
