#pragma once

#include "scenes/workshop/shelf_dialog.hpp"

namespace pegs::scenes {

/// Makes a change to the saved boards. If it fails, a dialog gives the cause.
void change_shelf(App& app, const std::function<void(const storage::Shelf&)>& change);

/// If `old` is the board chosen in Players & rules, `next` takes its place there.
void follow_board(App& app, const snakes::Board& old, const snakes::Board& next);

void ask_to_rename(App& app, const storage::Origin& saved, const OnSaved& done);
void duplicate_board(App& app, const snakes::Board& board, const OnSaved& done);
void ask_to_delete(App& app, const storage::Origin& saved, const std::function<void()>& done);

} // namespace pegs::scenes
