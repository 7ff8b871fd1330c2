#pragma once

#include "engine/record.hpp"
#include "store/data_folder.hpp"
#include "store/save/kept_games.hpp"

#include <utility>

namespace pegs::store {

/// A game as it was left on the table.
struct Saved {
    Record record;
    bool counting = false; ///< The latest move is made, but its player has yet to count it out.

    GameKind game() const { return record.game(); }
};

/// The file that holds one game's unfinished match. Other copies of the program may write it too, so
/// whatever is there is looked at, and put somewhere safe, before it is replaced.
class Slot {
public:
    Slot(const DataFolder& folder, GameKind game);

    /// The game to continue, if there is one. It throws nothing: what goes wrong becomes a notice.
    std::optional<Saved> load();
    /// A finished game goes on to the history, and one with no moves empties the slot. Throws `FileError`,
    /// and may then be tried again.
    void store(const Saved& saved);
    /// Finishes what a killed program left half done. Throws `FileError`.
    void tidy();
    /// Hands the history the finished games that it could not take before. Throws `FileError`.
    void deliver_parked();

    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
    struct Contents {
        std::string bytes;
        Saved saved;
    };

    std::filesystem::path named(std::string_view ending) const;
    /// Brings `file_` and `held_` up to date. Throws `FileError` if the slot must not be written.
    void look();
    void read();
    void make_room_for(const Record& record);
    void pass_on_if_finished();

    std::filesystem::path folder_;
    KeptGames kept_;
    GameKind game_;
    std::filesystem::path file_;
    std::optional<Contents> held_;
    std::vector<std::string> notices_;
};

} // namespace pegs::store
