#pragma once

#include "rules/snakes/board.hpp"

#include <optional>

namespace pegs::snakes {

/// The board with one jump taken off, one put on, or both. Throws `BoardError` if the rules forbid that.
Board edited(const Board& board, std::optional<Jump> removed, std::optional<Jump> added);

/// The board at another size, without the jumps that it then has no room for. Throws `BoardError`.
Board resized(const Board& board, int squares, int columns);

/// A value, with those that it has replaced and those that were undone.
template <class State>
class Undoable {
public:
    explicit Undoable(State first) { states_.push_back(std::move(first)); }

    const State& now() const { return states_[place_]; }
    bool can_undo() const { return place_ > 0; }
    bool can_redo() const { return place_ + 1 < states_.size(); }

    /// Forgets what was undone, unless nothing changes.
    void change(State next) {
        if (next != now()) {
            states_.erase(states_.begin() + static_cast<std::ptrdiff_t>(++place_), states_.end());
            states_.push_back(std::move(next));
        }
    }
    /// Changes the value without making a step to undo.
    void amend(State next) { states_[place_] = std::move(next); }
    /// Does the same to every value, past and undone too.
    template <class Change>
    void amend_all(const Change& change) {
        for (State& state : states_) {
            change(state);
        }
    }
    void undo() { place_ -= can_undo() ? 1U : 0U; }
    void redo() { place_ += can_redo() ? 1U : 0U; }

private:
    std::vector<State> states_;
    std::size_t place_ = 0;
};

/// Turns touches on squares into edits, whether they come as a drag, as two taps or from keys.
class Pencil {
public:
    /// The jump that Delete would take off.
    std::optional<Jump> selected() const { return selected_; }
    /// The square on which a new jump was begun, or from which an end was picked up.
    std::optional<int> held() const { return held_; }
    /// The jump whose end is held.
    std::optional<Jump> lifted() const { return held_ ? selected_ : std::nullopt; }
    /// The jump that letting go would put on the board, allowed or not.
    std::optional<Jump> planned() const;

    void press(const Board& board, int square);
    void move_to(int square) { over_ = square; }
    /// Returns the edited board, if this completes an edit. Throws `BoardError` for a forbidden one.
    /// A tap begins a new jump or selects an old one; a tap on an end of the selected one picks that up.
    std::optional<Board> release(const Board& board);
    /// Gives up the edit under way.
    void cancel() { held_.reset(); }

private:
    std::optional<Jump> selected_;
    std::optional<int> held_;
    int over_ = 0;
    bool tap_keeps_hold_ = false;
};

} // namespace pegs::snakes
