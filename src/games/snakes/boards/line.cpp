#include "games/snakes/boards/line.hpp"

#include "base/text.hpp"

namespace pegs::snakes {
namespace {

constexpr std::string_view cell_separators = "\t;|,";
constexpr std::size_t nowhere = std::string_view::npos;

bool is_cell_edge(char letter) {
    return letter == '\n' || cell_separators.find(letter) != nowhere;
}

/// Where a quote that opens at `open` closes. Two quotes together stand for one.
std::size_t closing_quote(std::string_view text, std::size_t open) {
    std::size_t at = text.find('"', open + 1);
    while (at != nowhere && text.substr(at).starts_with("\"\"")) {
        at = text.find('"', at + 2);
    }
    return at;
}

/// The last place of the quoted stretch that opens at `at`, or else `at` itself.
std::size_t past_quotes(std::string_view text, std::size_t at) {
    const std::size_t close = text[at] == '"' ? closing_quote(text, at) : nowhere;
    return close == nowhere ? at : close;
}

/// A spreadsheet writes "#REF!" or the like where a formula fails, perhaps in place of a square.
bool opens_with_cell_error(std::string_view text) {
    const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ/0", 1);
    return text.starts_with("#N/A") || (end != nowhere && end > 1 && (text[end] == '!' || text[end] == '?'));
}

/// "#1 4 14" is the first jump, while "#4 14" is one that was commented out.
bool numbers_a_jump(std::string_view text) {
    return text.starts_with('#') && Line(0, std::string(text)).numbers() == 3;
}

std::string_view without_comment(std::string_view text) {
    bool after_number = false;
    for (std::size_t at = 0; at < text.size(); at = past_quotes(text, at) + 1) {
        const std::string_view rest = text.substr(at);
        // "Ladder #1" and a column called "#" are no comments.
        const bool numbering =
            !after_number && has_digit(rest.substr(1, 1)) && (at > 0 || numbers_a_jump(rest));
        const bool is_cell = at > 0 && is_cell_edge(text[at - 1]) && rest.size() > 1 && is_cell_edge(rest[1]);
        if (rest.starts_with("//") ||
            (rest.starts_with('#') && !numbering && !is_cell && !opens_with_cell_error(rest))) {
            return text.substr(0, at);
        }
        after_number = after_number || has_digit(rest.substr(0, 1));
    }
    return text;
}

std::string without_decimal_zeros(std::string_view text) {
    std::string kept;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == ',' && at > 0 && has_digit(text.substr(at - 1, 1))) {
            const std::size_t end = std::min(text.find_first_not_of('0', at + 1), text.size());
            // Three zeros may be thousands.
            if (end > at + 1 && end <= at + 3 && !has_digit(text.substr(end, 1))) {
                at = end - 1;
                continue;
            }
        }
        kept += text[at];
    }
    return kept;
}

} // namespace

std::string_view take_record(std::string_view& text) {
    std::size_t end = 0;
    for (; end < text.size() && text[end] != '\n'; ++end) {
        if (end == 0 || is_cell_edge(text[end - 1])) {
            const std::size_t close = past_quotes(text, end);
            // A quote that ends no cell is a stray one, and must not swallow the lines after it.
            end = close + 1 == text.size() || is_cell_edge(text[close + 1]) ? close : end;
        }
    }
    const std::string_view record = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return record;
}

std::string content_of(std::string_view record) {
    const std::string content(without_comment(plain_marks(record)));
    const char separator = separator_of(content);
    return separator == ';' || separator == '\t' ? without_decimal_zeros(content) : content;
}

char separator_of(std::string_view text) {
    // An indent or a mark at the very end separates nothing, unless it is all that there is.
    for (const std::string_view part : {trimmed(text.substr(0, text.find_last_not_of("\t;, ") + 1)), text}) {
        for (const char separator : cell_separators) {
            for (std::size_t at = 0; at < part.size(); at = past_quotes(part, at) + 1) {
                if (part[at] == separator) {
                    return separator;
                }
            }
        }
    }
    return ' ';
}

std::vector<std::string> cells_of(std::string_view text, char separator) {
    std::vector<std::string> cells;
    for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
        if (at < text.size() && text[at] != separator) {
            at = past_quotes(text, at);
            continue;
        }
        std::string_view cell = trimmed(text.substr(start, at - start));
        if (cell.starts_with("=\"")) {
            cell.remove_prefix(1);
        }
        if (cell.size() >= 2 && cell.front() == cell.back() &&
            (cell.front() == '"' || cell.front() == '\'')) {
            cell = trimmed(cell.substr(1, cell.size() - 2));
        }
        if (separator != ' ' || !cell.empty()) {
            cells.emplace_back(cell);
        }
        start = at + 1;
    }
    return cells;
}

} // namespace pegs::snakes
