#include "games/snakes/boards/line.hpp"

#include "base/translate.hpp"

namespace pegs::snakes {
namespace {

/// Wider headers are not looked at, which keeps the work for each row small.
constexpr std::size_t widest_header = 100;

/// The end that a cell of a header names: "Ladder start", "to_square", "From2".
std::optional<Term> end_in_header(const std::string& cell, int spare_words) {
    const Line label(0, cell.substr(0, cell.find_last_not_of("0123456789") + 1));
    std::optional<Term> end;
    for (const Token& token : label.tokens) {
        if (is_end(token.term)) {
            if (end && is_first_end(*end) != is_first_end(token.term)) {
                return std::nullopt;
            }
            end = token.term;
        }
    }
    return label.count(Term::unknown) <= spare_words ? end : std::nullopt;
}

/// Longer than any row of a table of jumps that could count up from 1.
bool opens_printed_board(const std::vector<std::string>& cells) {
    constexpr std::size_t enough = 5;
    for (std::size_t at = 0; at < enough; ++at) {
        if (at == cells.size() || !cells[at].starts_with(std::to_string(at + 1))) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Columns> Columns::from_header(const Line& line, const std::optional<Columns>& above) {
    Columns table;
    table.separator_ = separator_of(line.text);
    const auto cells = cells_of(line.text, table.separator_);
    if (cells.size() > widest_header) {
        return std::nullopt;
    }
    // A spreadsheet pads its header with empty cells, which name nothing.
    const auto last_named =
        std::find_if(cells.rbegin(), cells.rend(), [](auto& cell) { return !cell.empty(); });
    table.width_ = static_cast<std::size_t>(cells.rend() - last_named);
    table.find_ends(line, cells);
    table.names_ends_ = !table.pairs_.empty();
    if (!table.names_ends_) {
        table.find_kinds(cells);
    } else if (above && !above->names_ends_) {
        for (ColumnPair& pair : table.pairs_) {
            if (pair.heading.kind == JumpKind::unstated) {
                pair.heading.kind =
                    (pair.first < above->pairs_.back().first ? above->pairs_.front() : above->pairs_.back())
                        .heading.kind;
            }
        }
    }
    return table.pairs_.empty() ? std::nullopt : std::optional(table);
}

void Columns::find_ends(const Line& line, const std::vector<std::string>& cells) {
    // "To Ann, from Ben" is a title.
    const int spare_words = line.text.find(", ") == std::string::npos ? 1 : 0;
    std::vector<ColumnPair> waiting;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const auto end = end_in_header(cells[column], spare_words);
        if (!end) {
            continue;
        }
        const JumpKind kind = kind_named(tokens_of(cells[column]));
        const auto partner = std::ranges::find_if(waiting, [&](const ColumnPair& half) {
            const bool same_kind = half.heading.kind == kind || kind == JumpKind::unstated;
            return same_kind && is_first_end(half.heading.first) != is_first_end(*end);
        });
        if (partner == waiting.end()) {
            waiting.push_back({column, column, {kind, *end}});
        } else {
            pairs_.push_back({partner->first, column, {partner->heading.kind, partner->heading.first, *end}});
            waiting.erase(partner);
        }
    }
    for (const ColumnPair& half : waiting) {
        if (term_of(cells[half.first]) == Term::unknown && half.heading.kind == JumpKind::unstated) {
            continue;
        }
        // In "Destination,Square" the one name settles both.
        if (pairs_.empty() && waiting.size() == 1 && cells.size() == 2 && !cells[1 - half.first].empty() &&
            term_of(cells[1 - half.first]) == Term::filler) {
            const bool starts_first = is_first_end(half.heading.first) == (half.first == 0);
            pairs_.push_back({0, 1, starts_first ? Heading{} : Heading{{}, Term::to, Term::from}});
        } else if (!pairs_.empty()) {
            throw Flaw(line.number, tr("the column \"{0}\" has none for the other end of its jumps",
                                       excerpt(cells[half.first])));
        }
    }
}

void Columns::find_kinds(const std::vector<std::string>& cells) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (const JumpKind kind = jump_kind_of(term_of(cells[column])); kind != JumpKind::unstated) {
            pairs_.push_back({column, column, {kind}});
        }
    }
    if (pairs_.size() != 2 || separator_ == ' ') {
        pairs_.clear();
    } else if (pairs_[1].first > pairs_[0].first + 1) {
        ++pairs_[0].second;
        width_ = std::max(width_, ++pairs_[1].second + 1);
    }
}

void Columns::check_unnamed(const Line& line, const std::vector<std::string>& cells) const {
    for (std::size_t column = width_; column < cells.size(); ++column) {
        if (number_in(cells[column])) {
            throw Flaw(line.number,
                       tr("{0} is in a column that the header does not name", excerpt(cells[column])));
        }
    }
}

bool Columns::read_row(const Line& line, JumpKind kind, BoardBuilder& builder) const {
    auto cells = cells_of(line.text, separator_);
    if (cells.size() < 2 || (separator_ == ' ' && cells.size() != width_)) {
        return false;
    }
    cells.resize(std::max(cells.size(), width_));
    const auto is_filled = [&](const ColumnPair& pair) {
        const std::string& first = cells[pair.first];
        const std::string& second = cells[pair.second];
        return has_digit(first) || has_digit(second) ||
               (!tokens_of(first).empty() && !tokens_of(second).empty());
    };
    if (std::ranges::none_of(pairs_, is_filled)) {
        // A numbered row that was left blank.
        return line.tokens.size() == 1 && has_digit(cells[0]);
    }
    check_unnamed(line, cells);
    if (const auto named = std::ranges::find_if(cells, is_kind, term_of); named != cells.end()) {
        kind = jump_kind_of(term_of(*named));
    }
    for (const ColumnPair& pair : pairs_) {
        if (!is_filled(pair)) {
            continue;
        }
        const JumpKind own = pair.heading.kind == JumpKind::unstated ? kind : pair.heading.kind;
        if (pair.first != pair.second) {
            builder.add_jump({pair.heading.first, cells[pair.first]},
                             {pair.heading.second, cells[pair.second]}, own, line.number);
        } else if (!read_loose_jumps({line.number, cells[pair.first]}, pair.heading, builder)) {
            throw unreadable_jump(line);
        }
    }
    return true;
}

bool PrintedBoard::read_row(const Line& line, BoardBuilder& builder) {
    if (line.text.find('|') == std::string::npos) {
        return false;
    }
    auto cells = cells_of(line.text, '|');
    std::erase(cells, "");
    if (!has_begun() && !opens_printed_board(cells)) {
        return false;
    }
    for (const std::string& cell : cells) {
        const std::size_t sign = cell.find_first_of("+-");
        const std::string start = cell.substr(0, sign);
        if (number_in(start) != ++squares_) {
            throw Flaw(line.number, tr("square {0} should come next, not {1}", squares_, excerpt(cell)));
        }
        if (sign != std::string::npos) {
            builder.add_jump({Term::from, start}, {Term::to, cell.substr(sign + 1)},
                             cell[sign] == '+' ? JumpKind::ladder : JumpKind::snake, line.number);
        }
    }
    last_line_ = line.number;
    return true;
}

void PrintedBoard::finish(BoardBuilder& builder) const {
    if (has_begun()) {
        builder.set_squares(std::to_string(squares_), last_line_);
    }
}

} // namespace pegs::snakes
