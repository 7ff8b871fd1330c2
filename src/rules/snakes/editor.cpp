#include "rules/snakes/editor.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

/// Only one jump starts on a square but many may end there, so the selected one comes first.
std::optional<Jump> jump_touching(const Board& board, int square, std::optional<Jump> selected) {
    if (selected && (selected->from == square || selected->to == square)) {
        return selected;
    }
    const std::vector<Jump> jumps = board.jumps();
    for (const auto end : {&Jump::from, &Jump::to}) {
        if (const auto found = std::ranges::find(jumps, square, end); found != jumps.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

} // namespace

Board edited(const Board& board, std::optional<Jump> removed, std::optional<Jump> added) {
    std::vector<Jump> jumps = board.jumps();
    if (removed) {
        std::erase(jumps, *removed);
    }
    if (added) {
        jumps.push_back(*added);
    }
    return board.with_jumps(jumps);
}

Board resized(const Board& board, int squares, int columns) {
    std::vector<Jump> jumps = board.jumps();
    while (true) {
        try {
            return {board.name(), squares, columns, jumps};
        } catch (const BoardError& error) {
            if (std::erase(jumps, error.jump) == 0) {
                throw;
            }
        }
    }
}

std::optional<Jump> Pencil::planned() const {
    if (!held_ || over_ == *held_) {
        return std::nullopt;
    }
    if (!selected_) {
        return Jump{*held_, over_};
    }
    return selected_->from == *held_ ? Jump{over_, selected_->to} : Jump{selected_->from, over_};
}

void Pencil::press(const Board& board, int square) {
    over_ = square;
    if (held_) {
        tap_keeps_hold_ = false;
        return;
    }
    const std::optional<Jump> touched = jump_touching(board, square, selected_);
    tap_keeps_hold_ = !touched || touched == selected_;
    selected_ = touched;
    held_ = square;
}

std::optional<Board> Pencil::release(const Board& board) {
    const std::optional<Jump> jump = planned();
    if (jump || !tap_keeps_hold_) {
        cancel();
    }
    if (!jump) {
        return std::nullopt;
    }
    Board next = edited(board, selected_, jump);
    selected_ = jump;
    return next;
}

} // namespace pegs::snakes
