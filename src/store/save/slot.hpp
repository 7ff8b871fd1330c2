#pragma once

#include "engine/match.hpp"
#include "store/data_folder.hpp"
#include "store/guarded_file.hpp"

namespace pegs::store {

constexpr std::size_t most_unfinished_kept = 20;

/// Whether `later` is the same game as `earlier`, with no move taken back.
bool carries_on(const Record& earlier, const Record& later);

GuardedFile guarded_save(std::filesystem::path file);

/// The games in the saves folder that are on no table: unfinished ones that another game replaced, and
/// finished ones that the history could not take. All throw `FileError`.
class KeptGames {
public:
    explicit KeptGames(const DataFolder& folder)
        : unfinished_(folder.saves_folder() / "unfinished"), finished_(folder.saves_folder() / "finished"),
          history_(folder.history_folder()), games_(folder.games()) {}

    /// Takes the place of earlier states of the same game, and of the oldest of its kind if there are many.
    void keep_unfinished(const Record& record) const;
    /// Puts it in the history, or else parks it, in place of its unfinished states.
    void keep_finished(const Record& record) const;

    /// Moves the parked games to the history, and tells of any that are damaged.
    void deliver_parked(const Tell& tell) const;

private:
    std::filesystem::path unfinished_;
    std::filesystem::path finished_;
    std::filesystem::path history_;
    Games games_;
};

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
