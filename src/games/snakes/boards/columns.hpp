#pragma once

#include "games/snakes/boards/line.hpp"

namespace pegs::snakes {

/// The columns under a header row.
class Columns {
public:
    /// Nothing if the line is no header. One such as "Ladders,,Snakes," may stand `above` it.
    /// Throws `Flaw` if the line names an end of a jump with no other end.
    static std::optional<Columns> from_header(const Line& line, const std::optional<Columns>& above);

    /// False, with nothing added, if the line is not laid out as a row of jumps. Throws `Flaw`.
    bool read_row(const Line& line, JumpKind kind, BoardBuilder& builder) const;

    /// For lines that stray from the columns.
    Heading heading(JumpKind kind) const {
        return {kind, pairs_.front().heading.first, pairs_.front().heading.second};
    }

private:
    /// The two columns of one list of jumps. They are the same if each cell holds a whole jump.
    struct ColumnPair {
        std::size_t first;
        std::size_t second;
        Heading heading;
    };

    void find_ends(const Line& line, const std::vector<std::string>& cells);
    void find_kinds(const std::vector<std::string>& cells);

    void check_unnamed(const Line& line, const std::vector<std::string>& cells) const;

    char separator_ = ',';
    std::size_t width_ = 0;
    bool names_ends_ = false;
    std::vector<ColumnPair> pairs_;
};

/// The board as `Board::text` prints it: "| 1 | 2 | 3 | 4+14 ...".
class PrintedBoard {
public:
    /// False if the line is not one of its rows. Throws `Flaw`.
    bool read_row(const Line& line, BoardBuilder& builder);
    bool has_begun() const { return squares_ > 0; }
    /// The last square printed is the size.
    void finish(BoardBuilder& builder) const;

private:
    int squares_ = 0;
    int last_line_ = 0;
};

} // namespace pegs::snakes
