#pragma once

#include "rules/dice.hpp"
#include "ui/page.hpp"

namespace pegs {

constexpr Seconds tumble_length = 0.7;

/// A roll as the tray shows it.
struct Throw {
    Dice dice;
    Roll roll; ///< With no faces, the dice lie waiting.
    ui::Tween tumble;
    bool hide_sum = false; ///< The player adds up the faces.
};

/// The tray, its dice and, once they rest, the sum that they make.
void put_dice_tray(ui::Page& page, Rect box, const Throw& shown);

} // namespace pegs
