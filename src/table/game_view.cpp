#include "table/game_view.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"

#include <algorithm>

namespace pegs {

decltype(Lesson::picture) dice_lesson(const std::vector<int>& faces, int sides) {
    return [=](ui::Page& page, Point at) {
        const int count = count_of(faces);
        const double scale = count > 2 ? 0.56 : 0.72;
        for (int die = 0; die < count; ++die) {
            const Point offset{(die - (count - 1) / 2.0) * 105 * scale, -3};
            put_die(page, nth(faces, die), sides, die % 2 == 0 ? -9 : 7, at + offset, scale);
        }
    };
}

void trophy_lesson(ui::Page& page, Point at) {
    put_trophy(page, at, 0.68);
}

Forecast Forecast::lasting(double minutes, std::string detail) {
    return {words::minutes_in_words(minutes), std::move(detail), minutes > words::longest_sitting};
}

void SetupPart::line_up_tokens(ui::Page& page, Rect& room, const Setup& setup) {
    const Rect strip = room.cut_bottom(48, 8);
    const int count = setup.players();
    const Rect row = strip.centred(std::min(strip.w, count * 42.0), strip.h);
    for (int seat = 0; seat < count; ++seat) {
        put_token(page, nth(setup.seats, seat).token, {row.column(seat, count).centre().x, row.bottom() - 8},
                  0.8, true);
    }
}

const GameView& view_of(const GameViews& views, const GameInfo& game) {
    return **std::ranges::find(views, &game, [](const auto& view) { return &view->info(); });
}

} // namespace pegs
