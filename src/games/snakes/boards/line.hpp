#pragma once

#include "games/snakes/boards/board_builder.hpp"

#include <algorithm>

namespace pegs::snakes {

/// A line of a text file, or a cell of one.
struct Line {
    Line(int line_number, std::string plain_text)
        : number(line_number), text(std::move(plain_text)), tokens(tokens_of(text)) {}

    int count(Term term) const { return count_term(tokens, term); }
    int numbers() const { return static_cast<int>(std::ranges::count(tokens, true, &Token::is_number)); }
    JumpKind kind() const { return kind_named(tokens); }
    bool names_kind() const { return kind() != JumpKind::unstated; }
    bool names_both_kinds() const { return count(Term::ladder) > 0 && count(Term::snake) > 0; }
    bool names_both_ends() const { return std::ranges::count_if(tokens, is_end, &Token::term) >= 2; }

    int number;
    std::string text; ///< With plain marks and no comment.
    std::vector<Token> tokens;
};

/// Takes a line from the front of `text`, or several where a quoted cell runs over them.
std::string_view take_record(std::string_view& text);

/// The text with plain marks, and without its comment or the zeros after a decimal comma.
std::string content_of(std::string_view record);

/// The mark between the cells of a line, or a space if it has none.
char separator_of(std::string_view text);

/// Trimmed, and without their quotes.
std::vector<std::string> cells_of(std::string_view text, char separator);

/// What the lines above say about a jump.
struct Heading {
    JumpKind kind = JumpKind::unstated;
    Term first = Term::from; ///< The end that is written first.
    Term second = Term::to;
};

/// Reads "4 14", "2. Snake from 17 to 7" or "4-14, 9-31". False, with nothing added, if it is none of these.
bool read_loose_jumps(const Line& line, Heading heading, BoardBuilder& builder);

/// Whether a line that is no jump may have been meant as one. A title has more freedom than a later line.
bool resembles_jump(const Line& line, bool may_be_title);

Flaw unreadable_jump(const Line& line);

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
