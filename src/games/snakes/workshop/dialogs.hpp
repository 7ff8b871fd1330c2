#pragma once

#include "games/snakes/store/workshop_file.hpp"
#include "games/snakes/view/library.hpp"

namespace pegs::snakes {

/// Opens the workshop's help: how to edit a board, by pointer and by keys.
void open_guide(ui::Stage& stage);

/// Asks what board is wanted, and makes one for the setup's rules and players. `use` is given it if it is
/// taken.
void open_generator(ui::Stage& stage, Worker& worker, const Setup& setup, Seed seed,
                    std::function<void(Board)> use);

/// Opens the dialog that writes the board and its rules to a file for printing.
void open_print(ui::Stage& stage, Worker& worker, const std::filesystem::path& data_folder,
                const Rules& rules);

using OnPick = std::function<void(const WorkshopBoard& picked)>;
using OnSaved = std::function<void(const SavedBoard& saved)>;
/// `now` is nothing if the board was deleted.
using OnBoardChange = std::function<void(const SavedBoard& old, const std::optional<SavedBoard>& now)>;

/// Offers a blank board, the built-in and saved ones, and files. It closes itself before `on_pick`.
void open_board_chooser(ui::Stage& stage, BoardLibrary& library, OnPick on_pick, OnBoardChange on_change);

/// Asks for a name and saves, asking again before anything is replaced. It closes itself before `on_saved`,
/// whose board has the name that was given.
void open_save(ui::Stage& stage, const BoardLibrary& library, const Board& board,
               const std::optional<SavedBoard>& origin, OnSaved on_saved);

/// If a change to the saved boards fails, a dialog gives the cause.
void ask_to_rename(ui::Stage& stage, const BoardLibrary& library, const SavedBoard& saved,
                   const OnSaved& done);
void duplicate_board(ui::Stage& stage, const BoardLibrary& library, const Board& board, const OnSaved& done);
void ask_to_delete(ui::Stage& stage, const BoardLibrary& library, const SavedBoard& saved,
                   const std::function<void()>& done);

} // namespace pegs::snakes
