#include "table/artwork.hpp"

#include "draw/raster.hpp"
#include "table/art/celebration.hpp"
#include "table/art/dice.hpp"
#include "table/art/materials.hpp"
#include "table/art/tokens.hpp"

#include <fmt/core.h>

namespace pegs {
namespace {

ui::Text to_caption(const draw::Label& label) {
    constexpr std::array typefaces{ui::Typeface::display, ui::Typeface::body, ui::Typeface::body_bold};
    constexpr std::array aligns{ui::Align::left, ui::Align::centre, ui::Align::right};
    return {label.text,
            {label.at.x, label.at.y},
            {typefaces.at(static_cast<int>(label.typeface)), label.size},
            {label.colour.rgb, label.colour.opacity},
            aligns.at(static_cast<int>(label.anchor))};
}

ui::Artwork to_artwork(draw::Drawing drawing) {
    const bool blank = drawing.shapes().empty() && drawing.labels().empty();
    const Rect bounds = blank ? Rect{} : drawing.bounds();
    ui::Artwork artwork{{}, {bounds.x, bounds.y, bounds.w, bounds.h}, {}};
    for (const draw::Label& label : drawing.labels()) {
        artwork.captions.push_back(to_caption(label));
    }
    artwork.source = [drawing = std::move(drawing)](std::span<std::uint32_t> pixels, int width, Point origin,
                                                    double scale) {
        draw::rasterise(drawing, pixels, width, {origin.x, origin.y}, scale);
    };
    return artwork;
}

} // namespace

void put_drawing(ui::Page& page, std::string key, std::function<draw::Drawing()> make, Point origin,
                 double scale, double opacity) {
    page.draw(ui::Picture{std::move(key), [make = std::move(make)] { return to_artwork(make()); }, origin,
                          scale, opacity});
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

void put_felt(ui::Page& page, Rect box, Colour colour) {
    put_sized(
        page, fmt::format("felt {}", colour.rgb),
        [colour](double w, double h) { return draw::felt(w, h, 14, colour); }, box);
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

Colour token_colour(int token) {
    return {draw::token_colour(token).rgb};
}

} // namespace pegs
