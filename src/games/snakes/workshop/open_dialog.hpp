#pragma once

#include "games/snakes/boards/workshop_file.hpp"

#include <functional>

namespace pegs {
class App;
}

namespace pegs::snakes {

using OnPick = std::function<void(const WorkshopBoard& picked)>;
using OnSaved = std::function<void(const SavedBoard& saved)>;
/// `now` is nothing if the board was deleted.
using OnBoardChange = std::function<void(const SavedBoard& old, const std::optional<SavedBoard>& now)>;

/// Offers a blank board, the built-in and saved ones, and files. It closes itself before `on_pick`.
void open_board_chooser(App& app, OnPick on_pick, OnBoardChange on_change);

/// Asks for a name and saves, asking again before anything is replaced. It closes itself before `on_saved`,
/// whose board has the name that was given.
void open_save(App& app, const Board& board, const std::optional<SavedBoard>& origin, OnSaved on_saved);

} // namespace pegs::snakes
