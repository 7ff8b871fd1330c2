#pragma once

#include "base/files.hpp"
#include "rules/snakes/board.hpp"

#include <variant>

namespace pegs::snakes {

/// A file of the boards folder, and the board that it held when it was last read or written.
struct SavedBoard {
    std::filesystem::path file;
    Board board;

    bool operator==(const SavedBoard&) const = default;
};

/// A file of the boards folder: its board, or why it was refused.
struct ListedBoard {
    std::filesystem::path file;
    std::optional<Board> board;
    std::string refusal;
    std::vector<std::string> warnings;
};

/// Why a board was not saved without asking.
struct Clash {
    enum class Why { built_in, another_board, changed_meanwhile, written_by_hand };

    Why why;
    std::optional<SavedBoard> rival; ///< What has the name. Nothing for a built-in board.
};

/// The name as it would be saved: one line, not too long and never empty.
std::string tidy_board_name(std::string_view wish);

Board renamed(const Board& board, std::string_view name);

/// Its file is not as the game would write it, so writing it again would lose the comments or the layout.
bool is_written_by_hand(const SavedBoard& origin);

/// The saved boards. A name lives inside its file, so any name is safe. Other programs may write to the
/// folder too, so each change first looks at what is there. Every change throws `FileError` if it fails.
class SavedBoards {
public:
    explicit SavedBoards(const std::filesystem::path& data_folder) : folder_(data_folder / "boards") {}

    const std::filesystem::path& folder() const { return folder_; }
    /// In order of their file names.
    std::vector<ListedBoard> list() const;

    /// The wish, with a number added if a saved or built-in board has it.
    std::string free_name(std::string_view wish) const;

    /// Saves under the board's own name. All that it ever replaces is `origin`, just as the game wrote it.
    std::variant<SavedBoard, Clash> save(const Board& board, const std::optional<SavedBoard>& origin) const;
    /// Saves in a new file, under a free name.
    SavedBoard add(const Board& board) const;
    /// These two refuse if the file no longer holds the old board. `replace` also refuses a new name that is
    /// taken.
    SavedBoard replace(const SavedBoard& old, const Board& board) const;
    void remove(const SavedBoard& old) const;

private:
    SavedBoard create(const Board& board) const;
    SavedBoard overwrite(const SavedBoard& old, const Board& board) const;

    std::filesystem::path folder_;
};

} // namespace pegs::snakes
