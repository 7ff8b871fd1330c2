#include "scenes/common/artwork.hpp"

#include "art/celebration.hpp"
#include "art/dice.hpp"
#include "art/materials.hpp"
#include "art/raster.hpp"
#include "art/tokens.hpp"

#include <fmt/core.h>

namespace pegs::scenes {
namespace {

ui::Text to_caption(const art::Label& label) {
    constexpr std::array typefaces{ui::Typeface::display, ui::Typeface::body, ui::Typeface::body_bold};
    constexpr std::array aligns{ui::Align::left, ui::Align::centre, ui::Align::right};
    return {label.text,
            {label.at.x, label.at.y},
            {typefaces.at(static_cast<int>(label.typeface)), label.size},
            {label.colour.rgb, label.colour.opacity},
            aligns.at(static_cast<int>(label.anchor))};
}

ui::Artwork to_artwork(art::Drawing drawing) {
    const bool blank = drawing.shapes().empty() && drawing.labels().empty();
    const art::Box bounds = blank ? art::Box{} : drawing.bounds();
    ui::Artwork artwork{{}, {bounds.x, bounds.y, bounds.w, bounds.h}, {}};
    for (const art::Label& label : drawing.labels()) {
        artwork.captions.push_back(to_caption(label));
    }
    artwork.source = [drawing = std::move(drawing)](std::span<std::uint32_t> pixels, int width,
                                                    ui::Point origin, double scale) {
        art::rasterise(drawing, pixels, width, {origin.x, origin.y}, scale);
    };
    return artwork;
}

} // namespace

void put_drawing(ui::Page& page, std::string key, std::function<art::Drawing()> make, ui::Point origin,
                 double scale, double opacity) {
    page.draw(ui::Picture{std::move(key), [make = std::move(make)] { return to_artwork(make()); }, origin,
                          scale, opacity});
}

void put_sized(ui::Page& page, const std::string& name, std::function<art::Drawing(double, double)> make,
               ui::Rect box) {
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

void put_felt(ui::Page& page, ui::Rect box, art::Colour colour) {
    put_sized(
        page, fmt::format("felt {}", colour.rgb),
        [colour](double w, double h) { return art::felt(w, h, 14, colour); }, box);
}

void put_token(ui::Page& page, int token, ui::Point foot, double scale, bool rim) {
    put_drawing(
        page, fmt::format("token {} {}", token, rim), [=] { return art::token(token, rim); }, foot, scale);
}

void put_die(ui::Page& page, int face, int sides, int degrees, ui::Point centre, double scale,
             double opacity) {
    put_drawing(
        page, fmt::format("die {} {} {}", face, sides, degrees),
        [=] { return art::die(face, sides, degrees); }, centre, scale, opacity);
}

void put_trophy(ui::Page& page, ui::Point centre, double scale) {
    put_drawing(
        page, "rays", [] { return art::rays(92); }, centre, scale);
    put_drawing(page, "trophy", art::trophy, centre, scale);
}

ui::Colour token_colour(int token) {
    return {art::token_colour(token).rgb};
}

} // namespace pegs::scenes
