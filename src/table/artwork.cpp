#include "table/artwork.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace pegs {

void put_drawing(ui::Page& page, std::string key, std::function<draw::Drawing()> make, Point origin,
                 double scale, double opacity) {
    page.draw(ui::Picture{std::move(key), std::move(make), origin, scale, opacity});
}

void put_sized(ui::Page& page, const std::string& name, std::function<draw::Drawing(double, double)> make,
               Rect box) {
    put_drawing(
        page, fmt::format("{} {:.1f} {:.1f}", name, box.w, box.h),
        [make = std::move(make), box] { return make(box.w, box.h); }, box.corner());
}

ui::Backdrop table_top() {
    return {"textures/walnut.svg", {640, 450}};
}

void put_table(ui::Page& page) {
    page.draw(table_top());
}

ui::Block on_felt(const ui::Block& content, Colour colour) {
    return content.padded(14, 12).on([colour](ui::Page& page, Rect box) {
        if (page.shows(box)) {
            put_sized(
                page, fmt::format("felt {}", colour.rgb),
                [colour](double w, double h) { return draw::felt(w, h, 14, colour); }, box);
        }
    });
}

ui::Block token_emblem(int token, double scale) {
    return ui::emblem({36 * scale, 52 * scale}, [=](ui::Page& page, Point centre, double grown) {
        put_token(page, token, centre + Point{0, 21 * scale * grown}, scale * grown);
    });
}

void put_token(ui::Page& page, int token, Point foot, double scale, bool rim) {
    put_drawing(
        page, fmt::format("token {} {}", token, rim), [=] { return draw::token(token, rim); }, foot, scale);
}

void put_die(ui::Page& page, int face, int sides, int degrees, Point centre, double scale, double opacity) {
    put_drawing(
        page, fmt::format("die {} {} {}", face, sides, degrees),
        [=] { return draw::die(face, sides, degrees); }, centre, scale, opacity);
}

void put_trophy(ui::Page& page, Point centre, double scale) {
    put_drawing(
        page, "rays", [] { return draw::rays(92); }, centre, scale);
    put_drawing(page, "trophy", draw::trophy, centre, scale);
}

} // namespace pegs
