#include "games/snakes/view/story_view.hpp"

#include "table/art/materials.hpp"
#include "table/artwork.hpp"
#include "ui/text.hpp"

#include <algorithm>

namespace pegs::snakes {

namespace theme = ui::theme;

std::string name_for_sentence(const ui::Page& page, std::string name, double width) {
    constexpr double share = 0.45;
    return ui::cut_to_width(page, std::move(name), theme::display(20), width * share);
}

void put_story(ui::Page& page, Rect box, const Story& story) {
    constexpr double token_room = 34;
    constexpr double sequel_height = 21;
    const bool wraps = page.width(story.line, theme::display(20)) + token_room > box.w;
    const ui::Font font = theme::display(wraps ? 18 : 20);
    const double sequels_height = sequel_height * static_cast<double>(story.sequels.size());
    box = box.centred(box.w, std::min(box.h, (wraps ? 72 : 36) + sequels_height));
    Rect line = box.cut_top(box.h - sequels_height);
    line = line.centred(std::min(line.w, page.width(story.line, font) + token_room + 1), line.h);
    put_token(page, story.token, line.cut_left(token_room).centre() + Point{-4, 13}, 0.6);
    ui::paragraph(page, story.line, line, {font});
    for (const std::string& sequel : story.sequels) {
        ui::label(page, sequel, box.cut_top(sequel_height), {theme::bold(16), theme::red, ui::Align::centre});
    }
}

void put_victory(ui::Page& page, Rect tray, const Story& story, ui::Tween celebration) {
    put_sized(page, "tray", draw::tray, tray);
    Rect felt = tray.inset(20, 16);
    const bool tall = felt.h > 150;
    const double height = 42 + 21 * static_cast<double>(story.sequels.size());
    Rect lines = tall ? felt.cut_bottom(height) : felt.cut_right(felt.w * 0.66);
    lines = lines.centred(lines.w, std::min(lines.h, height));
    ui::Font font = theme::display(tall ? 34 : 26);
    font.size = std::clamp(font.size * lines.w / page.width(story.line, font), 20.0, font.size);
    ui::label(page, story.line, lines.cut_top(lines.h - height + 42),
              {font, theme::cream, ui::Align::centre});
    for (const std::string& sequel : story.sequels) {
        ui::label(page, sequel, lines.cut_top(21), {theme::body(17), theme::cream, ui::Align::centre});
    }
    const double scale = std::min(felt.h / 140, felt.w / 200);
    put_trophy(page, felt.centre() + Point{-34 * scale, 0}, scale);
    constexpr double leaps = 9;
    const double leap =
        page.reduced_motion() ? 0 : ui::arc(std::fmod(celebration.progress(page.now()) * leaps, 1));
    put_token(page, story.token, felt.centre() + Point{62, 54 - 26 * leap} * scale, 1.6 * scale, true);
}

} // namespace pegs::snakes
