#include "games/snakes/boards/board_builder.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes {
namespace {

constexpr int usual_squares = 100;

std::optional<int> whole_number_within(std::string_view text, int least, int most) {
    const auto value = number_in(text);
    if (!value || *value != std::floor(*value) || *value < least || *value > most) {
        return std::nullopt;
    }
    return static_cast<int>(*value);
}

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

std::string size_refusal(std::string_view size) {
    return tr("a board has {0} to {1} squares, not {2}", Board::fewest_squares, Board::most_squares,
              excerpt(size));
}

std::string columns_refusal(std::string_view columns) {
    return tr("this board cannot have {0} columns", excerpt(columns));
}

} // namespace

int fitting_columns(int squares) {
    const int root = static_cast<int>(std::ceil(std::sqrt(std::max(squares, 1))));
    for (int columns = root; columns <= root + root / 4; ++columns) {
        if (squares % columns == 0) {
            return columns;
        }
    }
    return root;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    const std::string shown = printable(text, longest);
    return shown == printable(text, longest + 2) ? shown : shown + "…";
}

void BoardBuilder::add_jump(JumpEnd one, JumpEnd other, JumpKind kind, int line) {
    if (!is_first_end(one.name)) {
        std::swap(one, other);
    }
    const bool by_height = one.name == Term::bottom && other.name == Term::top;
    const bool by_body = one.name == Term::head && other.name == Term::tail;
    if (kind == JumpKind::unstated && (by_height || by_body)) {
        kind = by_height ? JumpKind::ladder : JumpKind::snake;
    }
    if (by_height && kind == JumpKind::snake) {
        std::swap(one, other);
    }
    if (trimmed(one.text).empty()) {
        throw Flaw(line, trimmed(other.text).empty()
                             ? tr("a jump has neither a start nor an end")
                             : tr("the jump to {0} has no start", excerpt(other.text)));
    }
    if (trimmed(other.text).empty()) {
        throw Flaw(line, tr("the jump from {0} has no end", excerpt(one.text)));
    }
    Jump jump{square_in(one.text, line), square_in(other.text, line)};
    // People call either end of a ladder its head, so these names give it no direction.
    if (by_body && kind == JumpKind::ladder && !jump.is_ladder()) {
        std::swap(jump.from, jump.to);
    }
    try {
        // The rules check its direction.
        if (kind == JumpKind::ladder || (kind == JumpKind::unstated && jump.is_ladder())) {
            [[maybe_unused]] const Ladder ladder(jump.from, jump.to);
        } else {
            [[maybe_unused]] const Snake snake(jump.from, jump.to);
        }
    } catch (const BoardError& error) {
        throw Flaw(line, explain(error, Board::most_squares).what());
    }
    jumps_.push_back({jump, line});
}

void BoardBuilder::set_squares(std::string_view text, int line) {
    const auto squares = whole_number_within(text, Board::fewest_squares, Board::most_squares);
    if (!squares) {
        throw Flaw(line, size_refusal(text));
    }
    if (squares_ && squares_->value != *squares) {
        throw Flaw(line, tr("the size is already {0} (line {1})", squares_->value, squares_->line));
    }
    squares_ = {*squares, line};
}

void BoardBuilder::set_columns(std::string_view text, int line) {
    const auto columns = whole_number_within(text, 1, Board::most_squares);
    if (!columns) {
        throw Flaw(line, columns_refusal(text));
    }
    columns_ = {*columns, line};
}

void BoardBuilder::set_name(std::string_view text) {
    name_ = printable(text, longest_board_name);
}

Board BoardBuilder::board(std::string_view name, std::optional<int> squares) const {
    if (jumps_.empty() && !has_list_ && !squares_) {
        throw Flaw(0, tr("there is no board in it; write a jump to a line, such as 4 14"));
    }
    const int size = squares_ ? squares_->value : squares.value_or(usual_squares);
    try {
        return {has_name() ? name_ : printable(name, longest_board_name), size,
                columns_ ? columns_->value : fitting_columns(size), mapped(jumps_, &Entry::jump)};
    } catch (const BoardError& error) {
        throw explain(error, size);
    }
}

Flaw BoardBuilder::explain(const BoardError& error, int squares) const {
    const int from = error.jump.from;
    const int to = error.jump.to;
    const auto entry = std::ranges::find(jumps_, error.jump, &Entry::jump);
    const int line = entry == jumps_.end() ? 0 : entry->line;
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
        return {line, squares_ ? tr("{0} is off a board of {1} squares; change the size on line {2}",
                                    std::max(from, to), squares, squares_->line)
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
        return {columns_->line, columns_refusal(std::to_string(columns_->value))};
    case BoardFault::bad_size:
        break;
    }
    return {0, size_refusal(std::to_string(squares))};
}

} // namespace pegs::snakes
