#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pegs::snakes {

/// What a word in a board file stands for.
enum class Term {
    unknown,
    filler, ///< "square", "goes", "the"
    ladder,
    snake,
    from,
    to,
    head,
    tail,
    bottom,
    top,
    size,
    columns,
    name,
    list,    ///< "jumps"
    aside,   ///< "author", "total": what follows is no part of the board.
    numeral, ///< "four" or "l4": perhaps meant as a number, but not one.
};

/// What a file says that a jump is.
enum class JumpKind { unstated, ladder, snake };

JumpKind jump_kind_of(Term term);
bool is_kind(Term term);

/// Whether a term names one end of a jump, and whether that is the one usually written first.
bool is_end(Term term);
bool is_first_end(Term term);

/// A word or a number, and the marks that lead up to it.
struct Token {
    std::string text; ///< In lower case.
    std::string before;
    bool is_number = false;
    Term term = Term::unknown;
};

/// Turns typographic spaces, dashes, arrows, quotes and digits into those of ASCII.
std::string plain_marks(std::string_view text);

std::vector<Token> tokens_of(std::string_view plain_text);

/// The one term, fillers apart, that a key or a cell consists of: "Board size", "startSquare".
Term term_of(std::string_view label);

/// The value of "14", "14.0" or "1.4e1". Nothing if the text is not a number.
std::optional<double> number_in(std::string_view text);

bool has_digit(std::string_view text);
bool has_any_mark(std::string_view text, std::string_view marks);
int count_term(std::span<const Token> tokens, Term term);
/// Ladder or snake, if the words mention just one of them.
JumpKind kind_named(std::span<const Token> tokens);

} // namespace pegs::snakes
