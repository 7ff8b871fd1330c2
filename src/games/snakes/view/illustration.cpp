#include "games/snakes/art/board_drawing.hpp"
#include "games/snakes/view/parts.hpp"

namespace pegs::snakes {

void put_illustration(ui::Page& page, const draw::Set& set, Point centre, double scale) {
    constexpr Seconds round_length = 5;
    const Seconds time = page.lively ? std::fmod(page.now(), round_length) : 0;
    put_of_set(page, set, "menu board", art::menu_board, centre, scale);

    // The heart hops up its ladder and jumps down again, and then the snake has a wriggle.
    const bool wriggles = time > 3;
    const art::Stir stir{.wriggle = wriggles ? 1 + static_cast<int>(time * 12) % art::Stir::wriggles : 0};
    put_of_set(
        page, set, fmt::format("menu snake {}", stir.wriggle),
        [stir](const draw::Set& in) { return art::menu_snake(in, stir); }, centre, scale);

    const ui::Tween hop{0.4, 0.4};
    const ui::Tween climb = hop.then(1.1);
    const ui::Tween home = climb.then(0.5).then(0.6);
    const Point start{-152, 12};
    const Point foot = lerp(
        lerp(lerp(start, {-104, 56}, hop.progress(time)), {-56, -32}, ui::ease_in_out(climb.progress(time))),
        start, home.progress(time));
    Stance heart = time > climb.start && !wriggles ? Stance{{draw::Mood::pleased}} : waiting(page, {});
    heart.lift = 22 * (ui::arc(hop.progress(time)) + ui::arc(home.progress(time)));
    const Seat star{.token = 1};
    put_token(page, star, centre + Point{98, 50} * scale, 1.15 * scale, true, waiting(page, star));
    put_token(page, {}, centre + foot * scale, 1.15 * scale, true, heart);
}

} // namespace pegs::snakes
