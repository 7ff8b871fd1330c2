#pragma once

#include "games/snakes/boards/vocabulary.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pegs::snakes {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view ends = "FfHhBb";

constexpr bool has_any(std::string_view text, std::string_view letters) {
    return text.find_first_of(letters) != std::string_view::npos;
}
constexpr bool is_one_of(Term term, std::string_view letters) {
    return letters.find(static_cast<char>(term)) != std::string_view::npos;
}
constexpr bool is_kind(Term term) {
    return is_one_of(term, "LS");
}
constexpr bool is_end(Term term) {
    return is_one_of(term, ends);
}
constexpr bool is_first_end(Term term) {
    return is_one_of(term, "FHB");
}
constexpr Term other_end(Term end) {
    return static_cast<Term>(static_cast<char>(end) + (is_first_end(end) ? 'a' - 'A' : 'A' - 'a'));
}

/// Only this much of a line is looked at.
constexpr std::size_t longest_line = 2000;

/// A line, a cell or a key, reduced to its numbers and a pattern. The pattern has a `Term` for each word, and
/// the marks `,:-+.(<>#"`: "Snake: from 17 to 7" is "S:Fnfn".
struct Line {
    explicit Line(std::string_view written, int line_number = 0);

    bool has_words() const { return pattern.find_first_not_of(",:-+.(<>#\"") != std::string::npos; }
    /// "Player 1" and "#008000" are names, but "6x5" is numbers.
    bool is_numeric() const { return !numbers.empty() && !has_any(pattern, "w#"); }

    std::string_view text;
    int number;
    std::string pattern;
    std::vector<std::string> numbers;
    bool is_comment = false;
};

/// Ladder or snake, if a pattern has just one of them.
Term kind_in(std::string_view pattern, Term otherwise = Term::jump);
/// The terms of a pattern that are among these letters, in order.
std::vector<Term> terms_in(std::string_view pattern, std::string_view letters);
/// The one thing that a label names, given its pattern: "Board size", "startSquare", "total_cells".
Term meaning_of(std::string_view pattern);

/// The value of "14", "14.0", "14,0" or "1.4e1". Nothing if the text is not a number.
std::optional<double> number_in(std::string_view text);

/// The lines that say something, without their comments. A quoted cell may run over several.
std::vector<Line> lines_of(std::string_view text);
/// The mark between the cells of a line, or a space if it has none.
char separator_of(std::string_view text);
/// Trimmed, and without their quotes.
std::vector<std::string_view> cells_of(std::string_view text, char separator);

} // namespace pegs::snakes
