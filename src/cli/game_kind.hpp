#pragma once

namespace pegs::cli {

/// The games that can be named on the command line.
enum class GameKind { snakes, elimination };

} // namespace pegs::cli
