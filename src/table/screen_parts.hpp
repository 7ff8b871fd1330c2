#pragma once

#include "ui/page.hpp"
#include <functional>
#include <optional>

namespace pegs {

/// The room for a heading and one large card.
Rect wide_room(const ui::Page& page);

/// The question mark in a heading.
void put_help_button(ui::Page& page, Rect box, std::function<void()> press);

constexpr Seconds celebration_length = 5;

/// A shower of paper over the whole page, for as long as the tween runs.
void put_confetti(ui::Page& page, ui::Tween shower);

/// The help that a player has asked for.
struct Advice {
    bool hinted = false; ///< For the decision in hand only.
    bool coach_open = false;
    std::optional<Seconds> drawn_unsolved_at; ///< The solver may finish just after such a frame.

    /// It has been asked for, and is not yet on screen.
    bool late(bool solved, Seconds now) const {
        return (hinted || coach_open) && (!solved || drawn_unsolved_at == now);
    }
};

/// Where Hint and Coach go, and whether there is anything to advise on.
struct AdviceButtons {
    Rect hint;
    Rect coach;
    bool enabled = false;
    std::function<void()> after_press = [] {};
    bool looks_back = false; ///< The coach can still judge the move that was just made.
};

void put_hint_and_coach(ui::Page& page, Advice& advice, const AdviceButtons& buttons);

/// The light bulb that marks a best move.
void put_best_sign(ui::Page& page, Point centre, double size);

} // namespace pegs
