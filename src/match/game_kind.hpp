#pragma once

#include <string_view>

namespace pegs {

/// The games in the box.
enum class GameKind { snakes, elimination };

/// A game's name on the command line, in the trace and in files.
constexpr std::string_view id_of(GameKind game) {
    return game == GameKind::snakes ? "snakes" : "elimination";
}

} // namespace pegs
