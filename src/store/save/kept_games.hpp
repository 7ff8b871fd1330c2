#pragma once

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
    /// Puts it in the history, or else parks it.
    void keep_finished(const Record& record) const;

    /// Moves the parked games to the history, and tells of any that are damaged.
    void deliver_parked(const Tell& tell) const;

private:
    std::filesystem::path unfinished_;
    std::filesystem::path finished_;
    std::filesystem::path history_;
    Games games_;
};

} // namespace pegs::store
