#pragma once

#include "games/snakes/workshop/open_dialog.hpp"

namespace pegs::snakes {

/// Makes a change to the saved boards. If it fails, a dialog gives the cause.
void change_saved_boards(App& app, const std::function<void(const SavedBoards&)>& change);

/// If `old` is the board chosen in Players & rules, `next` takes its place there.
void follow_board(App& app, const Board& old, const Board& next);

void ask_to_rename(App& app, const SavedBoard& saved, const OnSaved& done);
void duplicate_board(App& app, const Board& board, const OnSaved& done);
void ask_to_delete(App& app, const SavedBoard& saved, const std::function<void()>& done);

} // namespace pegs::snakes
