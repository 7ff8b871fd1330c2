#pragma once

#include "engine/solver.hpp"
#include "rules/dice.hpp"
#include "ui/layout.hpp"
#include "ui/tween.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pegs {

/// A button in a heading, which loses its words where room is short.
struct Tool {
    ui::Control control;
    std::string icon;
};

Tool share_tool(std::function<void()> share);

/// `titled` is whether they keep their words.
ui::Block tool_row(const std::vector<Tool>& tools, bool titled);
/// See `GameView::practice`.
ui::Block practice_button(const std::optional<Tool>& practice);
/// The way back, the screen's name, and what else lies along the top: on a second line if need be.
ui::Block screen_heading(const Tool& back, const std::string& title, const std::vector<Tool>& tools = {},
                         const ui::Block& tabs = {});
/// Cuts a long name for a sentence or a button, but never one as short as "Player 8".
std::string short_name(const ui::Page& page, std::string name, double ems);
/// Stands in for figures that a worker has yet to find.
ui::Block working();
/// Words over a bar that shows how far some work has got.
ui::Block progress(const std::string& words, double done);
/// Fills a page that has nothing to list with a picture and a few words on felt.
ui::Block empty_page(const ui::Block& picture, const std::string& title, const std::string& text);
ui::Block trophy_figure();
/// A picture beside the controls that change it, or above them on a narrow page. They scroll if they must.
ui::Block with_picture(const ui::Block& picture, const ui::Block& controls);

/// The light bulb that marks a best move.
void put_best_sign(ui::Page& page, Point centre, double size);
ui::Block best_sign(double size = 24);

constexpr Seconds tumble_length = 0.7;

/// A roll as the tray shows it.
struct Throw {
    Dice dice;
    Roll roll; ///< With no faces, the dice lie waiting.
    ui::Tween tumble;
    bool hide_sum = false; ///< The player adds up the faces.
};

/// The tray, its dice and, once they rest, the sum that they make.
ui::Block dice_tray(const Throw& shown);

/// What stands at the end of a player's row: a figure, and a bar if the figure is a share.
struct Gauge {
    std::string figure = "–"; ///< A dash keeps its room until it is known, so that no button moves then.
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
