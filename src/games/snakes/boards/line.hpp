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

} // namespace pegs::snakes
