#pragma once

#include "engine/solver.hpp"
#include "rules/dice.hpp"
#include "ui/page.hpp"
#include "ui/tween.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pegs {

/// The room for a heading and one large card.
Rect wide_room(const ui::Page& page);

/// Stands in for figures that a worker has yet to find.
void put_working(ui::Page& page, Rect box);

/// The question mark in a heading.
void put_help_button(ui::Page& page, Rect box, std::function<void()> press);

constexpr Seconds celebration_length = 5;

/// A shower of paper over the whole page, for as long as the tween runs.
void put_confetti(ui::Page& page, ui::Tween shower);

/// The light bulb that marks a best move.
void put_best_sign(ui::Page& page, Point centre, double size);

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

/// What stands at the end of a player's row: a figure, and a bar if the figure is a share.
struct Gauge {
    std::string figure;
    std::optional<double> part;
};

/// A gauge for each player under one heading, or nothing at all.
struct Gauges {
    std::string heading;
    std::vector<Gauge> by_seat;
};

Gauges chance_gauges(const Chances& chances);

/// Numbers that glide from wherever they are to their latest values.
class Glide {
public:
    /// The first values are taken up at once, and the same ones again change nothing.
    void head_for(const std::vector<double>& values, ui::Tween tween);
    std::vector<double> at(Seconds now) const;
    bool running(Seconds now) const { return tween_.running(now); }

private:
    std::vector<double> from_;
    std::vector<double> to_;
    ui::Tween tween_;
};

} // namespace pegs
