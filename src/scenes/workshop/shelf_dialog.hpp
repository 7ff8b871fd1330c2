#pragma once

#include "storage/board/sketch_book.hpp"

#include <functional>

namespace pegs::scenes {

class App;

using OnPick = std::function<void(const storage::Sketch& picked)>;
using OnSaved = std::function<void(const storage::Origin& saved)>;
/// `now` is nothing if the board was deleted.
using OnShelfChange =
    std::function<void(const storage::Origin& old, const std::optional<storage::Origin>& now)>;

/// Offers a blank board, the built-in and saved ones, and files. It closes itself before `on_pick`.
void open_shelf(App& app, OnPick on_pick, OnShelfChange on_change);

/// Asks for a name and saves, asking again before anything is replaced. It closes itself before `on_saved`,
/// whose board has the name that was given.
void open_save(App& app, const snakes::Board& board, const std::optional<storage::Origin>& origin,
               OnSaved on_saved);

} // namespace pegs::scenes
