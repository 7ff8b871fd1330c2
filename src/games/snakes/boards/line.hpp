#pragma once

#include "games/snakes/boards/board_builder.hpp"

#include <span>

namespace pegs::snakes {

/// A line of a text file, or a cell of one.
struct Line {
    Line(int line_number, std::string plain_text);

    int count(Term term) const;
    int numbers() const;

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

/// Ladder or snake, if the words mention just one of them.
JumpKind kind_named(std::span<const Token> tokens);

} // namespace pegs::snakes
