#pragma once

namespace pegs {

/// The games in the box.
enum class GameKind { snakes, elimination };

} // namespace pegs
