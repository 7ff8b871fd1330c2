#pragma once

#include "base/worker.hpp"
#include "engine/setup.hpp"
#include "games/snakes/art/jump_words.hpp"
#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/view/board_view.hpp"
#include "ui/layout.hpp"

#include <span>

namespace pegs::snakes {

/// The figures of a board, or why it has none. The `pace` is in seconds a roll.
ui::Block report_panel(const odds::BoardReport& report, const Rules& rules, int players, int pace,
                       const JumpWords& names);

constexpr int heat_levels = 6;

/// From 1 to `heat_levels`, with about as many squares at each, so that a few busy ones do not take the
/// scale. A square that is never visited has 0.
std::vector<int> rank_heat(std::span<const double> visits);
/// From the palest at 0 to the darkest at 1.
Colour heat_colour(double part);

/// Paints each square darker the more it is visited.
void put_heat(ui::Page& page, const BoardView& board, const std::vector<double>& visits);
ui::Block heat_legend(const std::vector<double>& visits);

/// What can be wrong with a square.
enum class SquareFault { trap, unreachable };

void put_fault_sign(ui::Page& page, SquareFault fault, Point centre, double size);
void put_faults(ui::Page& page, const BoardView& board, const odds::BoardReport& report);

/// How the board in the workshop will play, worked out in the background while it is edited.
class LiveFigures {
public:
    /// Call in every frame, before drawing. The old figures stay until there are new ones.
    void follow(Worker& worker, const Setup& setup, std::optional<Jump> selected);

    /// Words and a chart, for a card that the caller has laid.
    ui::Block panel(bool heat, const JumpWords& names) const;
    /// Marks traps and unreachable jumps, and with `heat` shows visits. `board` is the one being followed.
    void put_overlay(ui::Page& page, const BoardView& board, bool heat) const;

private:
    struct Question {
        Rules rules;
        int players = 0;
        std::optional<Jump> selected;
        odds::Depth depth = odds::Depth::quick;

        bool same_table(const Question& other) const {
            return players == other.players && rules == other.rules;
        }
    };

    /// The report, which may be of an earlier board, can be laid on this one.
    bool has_same_squares() const;
    void ask(Worker& worker, Question question);
    void take_answer(odds::BoardReport report);

    int pace_ = 0;
    Question wanted_;
    Question asked_;
    Question answered_;
    Task<odds::BoardReport> task_;
    std::optional<odds::BoardReport> report_;
};

} // namespace pegs::snakes
