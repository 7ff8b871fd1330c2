#pragma once

#include "draw/drawing.hpp"
#include "table/art/art.hpp"
#include "ui/layout.hpp"

namespace pegs {

/// Lays a drawing on the page with its (0, 0) at `origin`. The key must name all that `make` depends on.
void put_drawing(ui::Page& page, std::string key, std::function<draw::Drawing()> make, Point origin,
                 double scale = 1, double opacity = 1);

using draw::Felt;

inline const draw::Set& set_in(const ui::Comfort& comfort) {
    return nth(draw::sets(), comfort.set);
}
/// `put_drawing` for art that differs from set to set. The key need not name the set.
void put_of_set(ui::Page& page, const draw::Set& set, const std::string& key,
                std::function<draw::Drawing(const draw::Set&)> make, Point origin, double scale = 1,
                double opacity = 1);
/// The same in the page's set.
void put_of_set(ui::Page& page, const std::string& key, std::function<draw::Drawing(const draw::Set&)> make,
                Point origin, double scale = 1, double opacity = 1);

void put_table(ui::Page& page);
ui::Block on_felt(const ui::Block& content, Felt felt);

/// A character's pose, and how far off the ground it is.
struct Stance {
    draw::Pose pose;
    double lift = 0;
};

/// On a lively page a character blinks now and then, each at its own times, and one that is `keen` fidgets.
Stance waiting(const ui::Page& page, const Seat& seat, bool keen = false);
/// It leaps for as long as the tween runs.
Stance rejoicing(const ui::Page& page, ui::Tween leaps);
Stance waving(const ui::Page& page);

void put_token(ui::Page& page, const Seat& seat, Point foot, double scale, bool rim = false,
               Stance stance = {});
void put_die(ui::Page& page, int face, int sides, int degrees, Point centre, double scale,
             double opacity = 1);
void put_trophy(ui::Page& page, Point centre, double scale);
/// A token that stands beside words.
ui::Block token_emblem(const Seat& seat, double scale = 0.7, Stance stance = {});
/// One that is as large as its box allows.
ui::Block token_figure(const Seat& seat, bool rim = false, Stance stance = {});

using draw::token_colour;

} // namespace pegs
