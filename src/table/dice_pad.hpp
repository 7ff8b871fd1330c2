#pragma once

#include "rules/dice.hpp"
#include "ui/stage.hpp"

namespace pegs {

constexpr const char* dice_pad_name = "own-dice";

/// The button for one face of a die, counted from 0, which has so many `sides` and now shows `shown`, or 0.
ui::Block face_button(ui::Control control, int die, int face, int sides, int shown);

/// Asks which faces the players' own dice show. Any can be changed until the roll is confirmed. It lies in
/// `room` if it fits there, and must not outlive that.
void ask_for_faces(ui::Stage& stage, std::string player, Dice dice, const Rect& room,
                   std::function<void(const Roll&)> done);

} // namespace pegs
