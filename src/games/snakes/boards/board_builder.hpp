#pragma once

#include "games/snakes/boards/tokens.hpp"
#include "rules/snakes/board.hpp"

#include <optional>
#include <stdexcept>

namespace pegs::snakes {

constexpr std::size_t longest_board_name = 60;

/// Why a board file is refused. `parse_board` adds the name of the file.
struct Flaw : std::runtime_error {
    Flaw(int at_line, const std::string& cause) : std::runtime_error(cause), line(at_line) {}

    int line; ///< 0 for the file as a whole.
};

/// Near the square root, and with a full last row if a count close by gives one.
int fitting_columns(int squares);

/// One end of a jump, as it is written. The text is empty if it is missing.
struct JumpEnd {
    Term name;
    std::string_view text;
};

/// A piece of a file, short and safe enough for a message.
std::string excerpt(std::string_view text);

/// What a reader has found so far, each thing with its line. Everything here throws `Flaw`.
class BoardBuilder {
public:
    /// The ends come in either order: their names say which is the start.
    void add_jump(JumpEnd one, JumpEnd other, JumpKind kind, int line);
    void set_squares(std::string_view text, int line);
    void set_columns(std::string_view text, int line);
    void set_name(std::string_view text);
    /// The file has a list of jumps, so it is a board even if the list is empty.
    void note_list() { has_list_ = true; }

    bool has_name() const { return !name_.empty(); }
    bool has_list() const { return has_list_; }
    std::size_t jump_count() const { return jumps_.size(); }

    /// The arguments stand in for what the file does not state.
    Board board(std::string_view name, std::optional<int> squares) const;

private:
    struct Stated {
        int value;
        int line;
    };
    struct Entry {
        Jump jump;
        int line;
    };

    Flaw explain(const BoardError& error, int squares) const;

    std::string name_;
    std::optional<Stated> squares_;
    std::optional<Stated> columns_;
    std::vector<Entry> jumps_;
    bool has_list_ = false;
};

/// Reads a typed list, a spreadsheet's export or a printed board. Throws `Flaw`.
BoardBuilder read_text_board(std::string_view text);

} // namespace pegs::snakes
