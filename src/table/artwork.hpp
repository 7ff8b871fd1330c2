#pragma once

#include "draw/drawing.hpp"
#include "table/art/art.hpp"
#include "ui/layout.hpp"

namespace pegs {

/// Lays a drawing on the page with its (0, 0) at `origin`. The key must name all that `make` depends on.
void put_drawing(ui::Page& page, std::string key, std::function<draw::Drawing()> make, Point origin,
                 double scale = 1, double opacity = 1);

/// For art that is drawn to measure, from its top left corner.
void put_sized(ui::Page& page, const std::string& name, std::function<draw::Drawing(double, double)> make,
               Rect box);

ui::Backdrop table_top();
void put_table(ui::Page& page);
ui::Block on_felt(const ui::Block& content, Colour colour);
void put_token(ui::Page& page, int token, Point foot, double scale, bool rim = false);
void put_die(ui::Page& page, int face, int sides, int degrees, Point centre, double scale,
             double opacity = 1);
void put_trophy(ui::Page& page, Point centre, double scale);
/// A token that stands beside words.
ui::Block token_emblem(int token, double scale = 0.7);

using draw::token_colour;

} // namespace pegs
