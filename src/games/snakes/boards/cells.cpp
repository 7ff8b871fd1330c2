#include "base/text.hpp"
#include "games/snakes/boards/line.hpp"

#include <regex>

namespace pegs::snakes {
namespace {

/// Past the quoted cell that opens at `at`, or else just past `at`. A quote that ends no cell is a stray one,
/// and must not swallow the lines after it.
std::size_t next_place(std::string_view text, std::size_t at) {
    static const std::regex quoted(R"("([^"]|"")*"(?= *([\n\t;|,]|$)))");
    const std::string_view rest = text.substr(at, longest_line);
    std::match_results<std::string_view::const_iterator> cell;
    const bool opens_cell = rest[0] == '"' && (at == 0 || has_any(text.substr(at - 1, 1), "\n\t;|, ="));
    return at + (opens_cell && std::regex_search(rest.begin(), rest.end(), cell, quoted,
                                                 std::regex_constants::match_continuous)
                     ? to_size(cell.length())
                     : 1);
}

/// Before a jump, a "#" may also be a cell, as in "#;From;To" and "#REF!", or number it, as in "Ladder #1".
bool opens_comment(std::string_view before, int numbers_before, std::string_view rest) {
    if (!rest.starts_with('#') || numbers_before >= 2) {
        return rest.starts_with('#') || rest.starts_with("//");
    }
    static const std::regex cell("^#( *([\t;|,\n]|$)|N/A|[A-Z/0]+[!?])");
    static const std::regex numbered_jump(R"(^#\d+[^\d\n]+\d+[^\d\n]+\d+[^\d\n]*(\n|$))");
    const std::string start(rest.substr(0, 80));
    const bool opens_cell =
        !before.empty() && has_any(before.substr(before.size() - 1), ";|,") && !start.starts_with("# ");
    const bool numbers = trimmed(before).empty() ? std::regex_search(start, numbered_jump)
                                                 : numbers_before == 0 && has_any(start.substr(1, 1), digits);
    return !opens_cell && !numbers && !std::regex_search(start, cell);
}

} // namespace

std::vector<Line> lines_of(std::string_view text) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty();) {
        std::size_t end = 0;
        for (int numbers = 0; end < text.size() && text[end] != '\n' &&
                              !opens_comment(text.substr(0, end), numbers, text.substr(end));
             end = next_place(text, end)) {
            numbers +=
                has_any(text.substr(end, 1), digits) && !has_any(text.substr(end + 1, 1), digits) ? 1 : 0;
        }
        const std::string_view whole = text.substr(0, text.find('\n', end));
        const bool is_comment = end < whole.size() && trimmed(whole.substr(0, end)).empty();
        if (Line line(is_comment ? whole : whole.substr(0, end), number);
            line.has_words() && !whole.starts_with("sep=") && !trimmed(whole).starts_with("```")) {
            line.is_comment = is_comment;
            line.text.remove_prefix(is_comment ? end + 1 : 0);
            lines.push_back(std::move(line));
        }
        number += 1 + static_cast<int>(std::ranges::count(whole, '\n'));
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
    }
    return lines;
}

char separator_of(std::string_view text) {
    constexpr std::string_view separators = "\t;|, ";
    // An indent separates nothing.
    const auto parts = [text](char mark) { return cells_of(trimmed(text), mark).size() > 1; };
    return *std::find_if(separators.begin(), separators.end() - 1, parts);
}

std::vector<std::string_view> cells_of(std::string_view text, char separator) {
    std::vector<std::string_view> cells;
    for (std::size_t start = 0, at = 0; start <= text.size(); start = ++at) {
        while (at < text.size() && text[at] != separator) {
            at = next_place(text, at);
        }
        std::string_view cell = trimmed(text.substr(start, at - start));
        cell.remove_prefix(cell.starts_with("=\"") ? 1 : 0);
        if (cell.size() >= 2 && cell.front() == cell.back() && has_any(cell.substr(0, 1), "\"'")) {
            cell = trimmed(cell.substr(1, cell.size() - 2));
        }
        if (separator != ' ' || !cell.empty()) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace pegs::snakes
