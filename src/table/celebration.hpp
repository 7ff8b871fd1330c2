#pragma once

#include "ui/page.hpp"

namespace pegs {

constexpr Seconds celebration_length = 5;

/// A shower of paper over the whole page, for as long as the tween runs.
void put_confetti(ui::Page& page, ui::Tween shower);

} // namespace pegs
