#include "games/snakes/boards/table.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

namespace pegs::snakes {

std::optional<Table> table_under(const Line& header, const std::optional<Table>& above) {
    // Wider headers are not looked at, which keeps the work for each row small.
    constexpr std::size_t widest = 100;
    Table table{header.number, separator_of(header.text)};
    const std::vector<std::string_view> cells = cells_of(header.text, table.separator);
    // "To Ann, from Ben" is a title, but "Start spot,End spot" is a header.
    const bool is_sentence = table.separator == ' ' || header.text.find(", ") != std::string_view::npos;
    if (cells.size() > widest || (table.separator == ' ' && has_any(header.pattern, "w"))) {
        return std::nullopt;
    }
    Term kind = Term::jump;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        std::string label = Line(cells[at].substr(0, cells[at].find_last_not_of(digits) + 1)).pattern;
        if (const std::size_t spare = label.find('w');
            !is_sentence && spare != std::string::npos && has_any(label, ends)) {
            label.erase(spare, 1);
        }
        kind = above && above->line + 1 == header.number && at < above->columns.size() &&
                       is_kind(above->columns[at].kind)
                   ? above->columns[at].kind
                   : kind;
        table.columns.push_back({meaning_of(label), "", kind_in(label, kind), std::string(cells[at])});
    }
    name_other_end(table.columns);
    const auto count = [&](auto test) { return std::ranges::count_if(table.columns, test, &Field::term); };
    const bool names_kinds = count(is_kind) == 2 && count(is_end) == 0 && table.separator != ' ';
    return names_kinds || (count(is_first_end) > 0 && count(is_first_end) < count(is_end))
               ? std::optional(table)
               : std::nullopt;
}

std::vector<Field> record_of(const Line& row, const Table& table) {
    const std::vector<std::string_view> cells = cells_of(row.text, table.separator);
    if (cells.size() < 2 || (table.separator == ' ' && cells.size() != table.columns.size())) {
        return {};
    }
    std::vector<Field> record;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        record.push_back(at < table.columns.size() ? table.columns[at] : Field{Term::filler});
        record[at].value = cells[at];
        // Under "Ladders,,Snakes," a jump fills two cells.
        if (at > 0 && record[at].label.empty() && is_kind(record[at - 1].term)) {
            record[at - 1].value += ' ' + std::exchange(record[at].value, {});
        } else if (at > 0 && record[at].label.empty() && number_in(cells[at])) {
            throw Flaw(row.number,
                       tr("{0} is in a column that the header does not name", excerpt(cells[at])));
        }
    }
    return record;
}

bool opens_printed_board(const Line& line) {
    // Longer than any row of jumps that could count up from 1.
    std::vector<std::string_view> cells = cells_of(line.text, '|');
    std::erase(cells, "");
    return !line.is_comment && cells.size() >= 5 &&
           std::ranges::equal(std::span(cells).first(5), std::string_view("12345"), {},
                              &std::string_view::front);
}

Lines read_printed_board(Lines lines, BoardBuilder& builder) {
    const int first_line = lines[0].number;
    int square = 0;
    for (; !lines.empty() && (lines[0].is_comment || has_any(lines[0].text, "|")); lines = lines.subspan(1)) {
        for (const std::string_view text : cells_of(lines[0].is_comment ? "" : lines[0].text, '|')) {
            const Line cell(text, lines[0].number);
            const bool is_jump = cell.pattern == "n+n" || cell.pattern == "n-n";
            if (!text.empty() && (number_in(is_jump ? cell.numbers[0] : text) != ++square)) {
                throw Flaw(cell.number, tr("square {0} should come next, not {1}", square, excerpt(text)));
            }
            if (is_jump) {
                builder.take({{Term::from, cell.numbers[0]}, {Term::to, cell.numbers[1]}},
                             cell.pattern == "n+n" ? Term::ladder : Term::snake, cell.number);
            }
        }
    }
    builder.measure(Term::size, std::to_string(square), first_line);
    return {lines.begin(),
            std::ranges::find_if(lines, [](const Line& line) { return line.text.starts_with("Player "); })};
}

} // namespace pegs::snakes
