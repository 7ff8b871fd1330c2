#include "table/game_view.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"

#include <algorithm>

namespace pegs {

decltype(Lesson::picture) dice_lesson(const std::vector<int>& faces, int sides) {
    return [=](ui::Page& page, Point at, double size) {
        const int count = count_of(faces);
        const double scale = size * (count > 2 ? 0.56 : 0.72);
        for (int die = 0; die < count; ++die) {
            const Point offset{(die - (count - 1) / 2.0) * 105 * scale, -3};
            put_die(page, nth(faces, die), sides, die % 2 == 0 ? -9 : 7, at + offset, scale);
        }
    };
}

void trophy_lesson(ui::Page& page, Point at, double scale) {
    put_trophy(page, at, 0.68 * scale);
}

ui::Block illustration(const GameLook& look, double least, const draw::Set* set) {
    return ui::figure({440, 200}, least,
                      [put = look.illustration, set](ui::Page& page, Point centre, double scale) {
                          put(page, set != nullptr ? *set : set_in(page.comfort()), centre, scale);
                      });
}

Forecast Forecast::lasting(double minutes, std::string detail) {
    return {words::minutes_in_words(minutes), std::move(detail), minutes > words::longest_sitting};
}

const GameView& view_of(const GameViews& views, const GameInfo& game) {
    return **std::ranges::find(views, &game, [](const auto& view) { return &view->info(); });
}

} // namespace pegs
