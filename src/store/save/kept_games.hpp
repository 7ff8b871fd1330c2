#pragma once

#include "engine/match.hpp"
#include "store/data_folder.hpp"
#include "store/guarded_file.hpp"
#include "store/history/summary.hpp"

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
    /// Removes the unfinished games that this one carries on.
    void drop_states_before(const Record& record) const;
    /// See `History`'s.
    void withdraw_earlier_end(const Record& record) const;
    /// An unfinished game from elsewhere, unless it is here already. Returns whether it was new.
    bool keep_imported(const Record& record) const;

    /// The latest state of each unfinished game that none of `known` carries on, newest first.
    std::vector<Summary> list_unfinished(std::vector<Record> known) const;
    std::filesystem::path file_of(const Summary& game) const { return unfinished_ / to_path(game.file); }

    /// Moves the parked games to the history, and tells of any that are damaged.
    void deliver_parked(const Tell& tell) const;

private:
    struct Kept {
        std::filesystem::path file;
        Record record;
    };

    std::vector<Kept> read_unfinished() const;

    std::filesystem::path unfinished_;
    std::filesystem::path finished_;
    std::filesystem::path history_;
    Games games_;
};

} // namespace pegs::store
