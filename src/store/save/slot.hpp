#pragma once

#include "store/save/kept_games.hpp"

namespace pegs::store {

/// Throws `NewerFormat`, or `FileError` unless that game's table can show what the bytes hold.
Saved parse_slot(std::string_view bytes, const std::filesystem::path& file, const Games& games,
                 const GameInfo* game);

/// The file that holds one game's unfinished match. Other copies of the program may write it too, so
/// whatever is there is looked at, and put somewhere safe, before it is replaced.
class Slot {
public:
    Slot(const DataFolder& folder, const GameInfo& game, Tell tell);

    /// The game to continue, if there is one. It throws nothing: what goes wrong becomes a notice.
    std::optional<Saved> load();
    /// A finished game goes on to the history, and one with no moves empties the slot. Throws `FileError`,
    /// and may then be tried again.
    void store(const Saved& saved);
    /// Finishes what a killed program left half done. Throws `FileError`.
    void tidy();

private:
    struct Contents {
        std::string bytes;
        Saved saved;
    };

    /// Brings `file_` and `held_` up to date. Throws `FileError` if the slot must not be written.
    void look();

    void pass_on_if_finished();

    std::filesystem::path folder_;
    KeptGames kept_;
    Games games_;
    const GameInfo* game_;
    std::filesystem::path file_;
    std::optional<Contents> held_;
    SaveWriter writer_;
    Tell tell_;
};

} // namespace pegs::store
