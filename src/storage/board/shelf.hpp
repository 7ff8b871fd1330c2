#pragma once

#include "storage/data_folder.hpp"

#include <variant>

namespace pegs::storage {

/// A file of the boards folder, and the board that it held when it was last read or written.
struct Origin {
    std::filesystem::path file;
    snakes::Board board;

    bool operator==(const Origin&) const = default;
};

/// Why a board was not saved without asking.
struct Clash {
    enum class Why { built_in, another_board, changed_meanwhile, written_by_hand };

    Why why;
    std::optional<Origin> rival; ///< What has the name. Nothing for a built-in board.
};

/// The name as it would be saved: one line, not too long and never empty.
std::string tidy_board_name(std::string_view wish);

snakes::Board renamed(const snakes::Board& board, std::string_view name);

/// Its file is not as the game would write it, so writing it again would lose the comments or the layout.
bool is_written_by_hand(const Origin& origin);

/// The saved boards. A name lives inside its file, so any name is safe. Other programs may write to the
/// folder too, so each change first looks at what is there. Every change throws `FileError` if it fails.
class Shelf {
public:
    explicit Shelf(DataFolder folder) : folder_(std::move(folder)) {}

    /// The wish, with a number added if a saved or built-in board has it.
    std::string free_name(std::string_view wish) const;

    /// Saves under the board's own name. All that it ever replaces is `origin`, just as the game wrote it.
    std::variant<Origin, Clash> save(const snakes::Board& board, const std::optional<Origin>& origin) const;
    /// Saves in a new file, under a free name.
    Origin add(const snakes::Board& board) const;
    /// These two refuse if the file no longer holds the old board. `replace` also refuses a new name that is
    /// taken.
    Origin replace(const Origin& old, const snakes::Board& board) const;
    void remove(const Origin& old) const;

private:
    Origin create(const snakes::Board& board) const;
    Origin overwrite(const Origin& old, const snakes::Board& board) const;

    DataFolder folder_;
};

} // namespace pegs::storage
