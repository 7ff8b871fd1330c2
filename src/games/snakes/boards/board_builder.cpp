#include "games/snakes/boards/board_builder.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

#include <cmath>

namespace pegs::snakes {
namespace {

int square_in(std::string_view text, int line) {
    const auto value = number_in(text);
    if (!value || *value != std::floor(*value)) {
        throw Flaw(line, tr("{0} is not a square; squares are whole numbers", excerpt(text)));
    }
    if (*value < 1) {
        throw Flaw(line, tr("there is no square {0}; squares count from 1", excerpt(text)));
    }
    if (*value > Board::most_squares) {
        throw Flaw(line, tr("{0} is off the board; no board has more than {1} squares", excerpt(text),
                            Board::most_squares));
    }
    return static_cast<int>(*value);
}

/// Cells that are empty, or dashes, or a stray word, are a gap in a table. A JSON list or object never is.
bool holds_jump(std::string_view one, std::string_view other) {
    constexpr std::string_view surely = "0123456789[{";
    return has_any(one, surely) || has_any(other, surely) ||
           (Line(one).has_words() && Line(other).has_words());
}

Flaw bad_measure(Term what, std::string_view text, int line) {
    return {line, what == Term::columns ? tr("this board cannot have {0} columns", excerpt(text))
                                        : tr("a board has {0} to {1} squares, not {2}", Board::fewest_squares,
                                             Board::most_squares, excerpt(text))};
}

} // namespace

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    const std::string shown = printable(text, longest);
    return shown == printable(text, longest + 2) ? shown : shown + "…";
}

std::string with_example(const std::string& cause) {
    return fmt::format("{}\n{}\n{}: 30\n{}: 3-15, 7-19\n{}: 11-2, 22-9", cause,
                       tr("A board can be written like this:"), tr("Squares"), tr("Ladders"), tr("Snakes"));
}

void name_other_end(std::vector<Field>& record) {
    const auto place = std::ranges::find(record, Term::place, &Field::term);
    if (std::ranges::count_if(record, is_end, &Field::term) == 1 && place != record.end()) {
        place->term = std::ranges::any_of(record, is_first_end, &Field::term) ? Term::to : Term::from;
    }
}

void BoardBuilder::take(const std::vector<Field>& record, Term kind, int line) {
    const auto settle = [line](Term known, Term said) {
        if (is_kind(known) && is_kind(said) && known != said) {
            throw Flaw(line, tr("one jump is called both a ladder and a snake"));
        }
        return is_kind(said) ? said : known;
    };
    std::vector<Field> ends;
    for (const Field& field : record) {
        const Line value(field.value);
        if (is_end(field.term)) {
            ends.push_back(field);
        } else if (!value.is_numeric()) {
            kind = field.term == Term::filler ? settle(kind, meaning_of(value.pattern)) : kind;
        } else if (!is_one_of(field.term, "_RN")) {
            leave_out(field.label, line);
        }
    }
    for (auto one = ends.begin(); one != ends.end(); ++one) {
        const auto partner = std::find_if(one + 1, ends.end(), [&](const Field& end) {
            return is_first_end(end.term) != is_first_end(one->term) &&
                   (end.kind == one->kind || !is_kind(end.kind));
        });
        const Field other = partner == ends.end() ? Field{other_end(one->term)} : *partner;
        if (partner != ends.end()) {
            ends.erase(partner);
        }
        if (holds_jump(one->value, other.value)) {
            add_jump(*one, other, is_kind(one->kind) ? one->kind : kind, line);
        }
    }
}

void BoardBuilder::leave_out(std::string_view label, int line) {
    if (left_out_.emplace(label).second) {
        doubt(line, tr("\"{0}\" was not understood, and was left out", excerpt(label)));
    }
}

void BoardBuilder::add_jump(Field one, Field other, Term kind, int line) {
    if (!is_first_end(one.term)) {
        std::swap(one, other);
    }
    const bool by_height = one.term == Term::bottom && other.term == Term::top;
    const bool by_body = one.term == Term::head && other.term == Term::tail;
    if (kind == Term::jump && (by_height || by_body)) {
        kind = by_height ? Term::ladder : Term::snake;
    }
    if (by_height && kind == Term::snake) {
        std::swap(one, other);
    }
    if (one.value.empty() || other.value.empty()) {
        throw Flaw(line, one.value.empty() ? tr("the jump to {0} has no start", excerpt(other.value))
                                           : tr("the jump from {0} has no end", excerpt(one.value)));
    }
    Jump jump{square_in(one.value, line), square_in(other.value, line)};
    // People call either end of a ladder its head, so these names give it no direction.
    if (by_body && kind == Term::ladder && !jump.is_ladder()) {
        std::swap(jump.from, jump.to);
    }
    try {
        // The rules check its direction.
        if (kind == Term::ladder || (kind == Term::jump && jump.is_ladder())) {
            [[maybe_unused]] const Ladder ladder(jump.from, jump.to);
        } else {
            [[maybe_unused]] const Snake snake(jump.from, jump.to);
        }
    } catch (const BoardError& error) {
        throw Flaw(line, explain(error, Board::most_squares).what());
    }
    jumps_.push_back({jump, line});
}

void BoardBuilder::measure(Term what, std::string_view text, int line) {
    const double value = number_in(text).value_or(-1);
    const bool is_whole = value == std::floor(value) && value >= 0 && value <= Board::most_squares;
    if (!is_whole && (what == Term::size || what == Term::columns)) {
        throw bad_measure(what, text, line);
    }
    const Stated given{is_whole ? static_cast<int>(value) : -1, line};
    const Stated kept = is_whole ? measures_.try_emplace(what, given).first->second : Stated{};
    if (kept.value != given.value && what == Term::size) {
        throw Flaw(line, tr("the size is already {0} (line {1})", kept.value, kept.line));
    }
    if (kept.value != given.value) {
        doubt(line, tr("{0} does not fit the rest of the board, and was left out", excerpt(text)));
    }
}

/// Works out the size from the other measures, and then holds each of them to the board.
void BoardBuilder::settle_measures() {
    const auto value = [this](Term what) { return measures_.contains(what) ? measures_.at(what).value : 0; };
    const int rows = value(Term::rows);
    const int total = value(Term::total);
    if (rows > 0 && value(Term::columns) > 0) {
        measures_.try_emplace(Term::size, Stated{rows * value(Term::columns), measures_.at(Term::rows).line});
    } else if (total != jump_count() && total >= Board::fewest_squares &&
               std::ranges::all_of(
                   jumps_, [&](const Entry& one) { return std::max(one.jump.from, one.jump.to) <= total; })) {
        measures_.try_emplace(Term::size, measures_.at(Term::total));
    }
    const int size = value(Term::size);
    if (rows > 0 && size > 0 && size % rows == 0) {
        measures_.try_emplace(Term::columns, Stated{size / rows, measures_.at(Term::rows).line});
    }
    const int columns = value(Term::columns);
    const auto ladders = static_cast<int>(std::ranges::count_if(jumps_, &Jump::is_ladder, &Entry::jump));
    for (const auto& [what, found] : {std::pair{Term::rows, columns > 0 ? rows_for(size, columns) : 0},
                                      {Term::total, total == size ? size : jump_count()},
                                      {Term::jump, jump_count()},
                                      {Term::ladder, ladders},
                                      {Term::snake, jump_count() - ladders}}) {
        if (measures_.contains(what) && value(what) != found) {
            doubt(measures_.at(what).line,
                  tr("{0} does not fit the rest of the board, and was left out", value(what)));
        }
    }
}

BoardReading BoardBuilder::finish(const std::filesystem::path& file, std::optional<int> squares) {
    constexpr int usual_squares = 100;
    settle_measures();
    if (jumps_.empty() && !has_list && !measures_.contains(Term::size)) {
        throw Flaw(doubts_.empty() ? 0 : doubts_.begin()->first, with_example(tr("there is no board in it")));
    }
    const int size =
        measures_.contains(Term::size) ? measures_.at(Term::size).value : squares.value_or(usual_squares);
    const int columns =
        measures_.contains(Term::columns) ? measures_.at(Term::columns).value : fitting_columns(size);
    const std::string title = printable(name, longest_board_name);
    try {
        return {{title.empty() ? printable(recode_to_utf8(to_text(file.stem())), longest_board_name) : title,
                 size, columns, mapped(jumps_, &Entry::jump)},
                mapped(doubts_, [&](const auto& one) {
                    return std::string(error_at(file, one.first, one.second).what());
                })};
    } catch (const BoardError& error) {
        throw explain(error, size);
    }
}

Flaw BoardBuilder::explain(const BoardError& error, int squares) const {
    const auto [from, to] = error.jump;
    const auto entry = std::ranges::find(jumps_, error.jump, &Entry::jump);
    const int line = entry == jumps_.end() ? 0 : entry->line;
    const int size_line = measures_.contains(Term::size) ? measures_.at(Term::size).line : 0;
    switch (error.fault) {
    case BoardFault::below_one:
        return {line, tr("there is no square {0}; squares count from 1", std::min(from, to))};
    case BoardFault::leads_to_itself:
        return {line, tr("square {0} leads to itself", from)};
    case BoardFault::ladder_goes_down:
        return {line, tr("a ladder must go up, but {0} leads to {1}; write its foot first", from, to)};
    case BoardFault::snake_goes_up:
        return {line, tr("a snake must go down, but {0} leads to {1}; write its head first", from, to)};
    case BoardFault::off_the_board:
        return {line, size_line > 0 ? tr("{0} is off a board of {1} squares; change the size on line {2}",
                                         std::max(from, to), squares, size_line)
                                    : tr("{0} is off a board of {1} squares; state another size with "
                                         "--squares, or in the file, as in \"squares\": {0}",
                                         std::max(from, to), squares)};
    case BoardFault::starts_on_last:
        return {line, tr("nothing may start on the last square, {0}", from)};
    case BoardFault::two_from_one: {
        const Entry& first = *std::ranges::find(jumps_, from, [](const Entry& one) { return one.jump.from; });
        return {line, tr("square {0} already leads to {1} (line {2})", from, first.jump.to, first.line)};
    }
    case BoardFault::bad_columns:
        return bad_measure(Term::columns, std::to_string(measures_.at(Term::columns).value),
                           measures_.at(Term::columns).line);
    case BoardFault::bad_size:
        break;
    }
    return bad_measure(Term::size, std::to_string(squares), size_line);
}

} // namespace pegs::snakes
