#include "games/snakes/view/scene.hpp"

#include "games/snakes/view/coach_view.hpp"
#include "games/snakes/view/player_rows.hpp"
#include "games/snakes/words.hpp"
#include "table/advice.hpp"
#include "table/artwork.hpp"
#include "table/celebration.hpp"
#include "table/dice_tray.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {

namespace theme = ui::theme;

SnakesLayout SnakesScene::layout(Size page) const {
    // The coach's list takes the players' place, and a lone player's is too low for it.
    return lay_out_snakes(page, board_.size(), std::max(game().players(), has_advice() ? 2 : 1), watched());
}

bool SnakesScene::rolls_again() const {
    return phase() == Phase::roll && game().earlier_rolls() > 0;
}

std::string SnakesScene::badge() const {
    if (shown().over()) {
        return tr("Winner");
    }
    if (watched() || seat(shown().to_move()).is_computer()) {
        return tr("Playing");
    }
    return rolls_again() ? tr("Roll again") : tr("Your turn");
}

Story SnakesScene::story(const std::vector<std::string>& names) const {
    const std::optional<Event>& event = match().last_event();
    const int player = event ? event->player : game().to_move();
    const int token = seat(player).token;
    const std::string& name = names[player];
    if (!event) {
        return {token, tr("{0} goes first.", name)};
    }
    if (timeline_.tumble.running(now())) {
        return {token, tr("{0} is rolling…", name)};
    }
    const std::string faces = words::addition(event->roll.faces());
    const std::string rolled = tr("{0} rolled {1}.", name, faces);
    if (advice().hinted && !count_along_) {
        const std::optional<Walk> best = hint();
        return {token, best ? tr("Best move: {0}", walk_length(*best)) : tr("Working it out…")};
    }
    if (phase() == Phase::count) {
        if (count_along_) {
            return {token, tr("Good try! Count along."), {tr("Then pick a gold number.")}};
        }
        return {
            token, rolled, {move_waits() ? tr("Where will you land?") : tr("Count one die, or the total.")}};
    }
    if (phase() == Phase::choice) {
        return {token, person_plays() ? tr("{0}, pick a move!", name) : tr("{0} is choosing…", name)};
    }
    if (timeline_.jump.running(now())) {
        return {token, rolled,
                counts_alone(player) && !timeline_.held ? std::vector{tr("Well counted!")}
                                                        : std::vector<std::string>{}};
    }
    std::vector<std::string> sequels = snakes::sequels(*event, game().rules(), names);
    if (phase() == Phase::nothing) {
        sequels.insert(sequels.begin(), tr("with a roll of {0}", faces));
        return {token, tr("{0} wins!", name), sequels};
    }
    return {token, snakes::story(*event, name), sequels};
}

void SnakesScene::compose(ui::Page& page) {
    const SnakesLayout places = layout(page.size());
    if (has_advice() && !odds()) {
        advice().drawn_unsolved_at = now();
    }
    put_table(page);
    ui::card(page, places.card);
    put_standings(page, places);
    put_turn(page, places);
    put_heading(page, places.heading, 25);
    put_board(page, places.board);
    put_confetti(page, celebration());
}

void SnakesScene::put_standings(ui::Page& page, const SnakesLayout& places) {
    const Gauges readings = gauges(page.now());
    Rect top = places.round;
    if (advice().coach_open && person_chooses()) {
        top.h = places.players.bottom() - top.y;
        put_ranked_walks(page, top, game(), odds().get());
        return;
    }
    top.cut_left(ui::label(page, tr("Round {0}", shown().round()), top, {theme::display(19)}).w, 8);
    if (!readings.by_seat.empty()) {
        top.cut_right(10);
        ui::label(page, readings.heading, top, {theme::body(15), theme::soft_ink, ui::Align::right});
    }
    put_player_rows(page, places.players, match().setup().seats, shown(), badge(), readings);
}

void SnakesScene::put_turn(ui::Page& page, const SnakesLayout& places) {
    std::vector<std::string> names(game().players());
    for (int player = 0; player < game().players(); ++player) {
        names[player] = name_for_sentence(page, name_of(player), places.story.w);
    }
    const std::string& name = names[shown().to_move()];
    if (phase() == Phase::nothing && watched()) {
        Rect room = places.tray;
        room.h = places.story.bottom() - room.y - 8;
        put_victory(page, room, story(names), celebration());
        return;
    }
    if (phase() == Phase::nothing) {
        put_victory(page, places.tray, story(names), celebration());
        put_ways_on(page, places.story.inset(0, 12));
        put_roll_button(page, places.roll, name);
        return;
    }
    const std::optional<Event>& event = match().last_event();
    const Rect tray = has_advice() ? put_advice_buttons(page, places.tray) : places.tray;
    put_dice_tray(page, tray, {game().rules().dice, event ? event->roll : Roll{}, timeline_.tumble});
    const Offers open = offers();
    if (open.walks.empty() || watched()) {
        put_story(page, places.story, story(names));
        put_roll_button(page, places.roll, name);
        return;
    }
    Rect room = places.story;
    room.h = places.roll.bottom() - room.y;
    put_offer_buttons(page, room.cut_bottom(offer_buttons_height(open), 4), open);
    put_story(page, room, story(names));
}

void SnakesScene::put_roll_button(ui::Page& page, Rect box, const std::string& name) {
    if (watched()) {
        return;
    }
    std::string call = tr("Roll");
    ui::ButtonStyle style{ui::ButtonKind::main, "die", 29};
    if (may_roll()) {
        call = rolls_again() ? tr("Again, {0}!", name) : tr("Roll, {0}!", name);
        style.icon = rolls_again() ? "again" : "die";
    } else if (phase() == Phase::count) {
        call = tr("Pick your square");
        style = {ui::ButtonKind::main, "hand", 23};
    } else if (!shown().over() && seat(shown().to_move()).is_computer()) {
        call = tr("Computer's turn");
        style = {ui::ButtonKind::main, "robot", 23};
    }
    ui::button(page,
               {.id = "roll",
                .label = call,
                .box = box,
                .press = [this] { roll(); },
                .enabled = may_roll(),
                .preferred = true},
               style);
    // The token says whose roll it is to a child who cannot read the name.
    constexpr double token_and_icon = 152;
    if (may_roll() && page.width(call, theme::display(29)) + token_and_icon <= box.w) {
        const Point middle{box.x + 30, box.centre().y - 2};
        page.draw(ui::Panel{Rect::around(middle, 42, 42), 21, theme::paper});
        put_token(page, seat(game().to_move()).token, middle + Point{0, 14}, 0.66);
    }
}

void SnakesScene::put_board(ui::Page& page, Rect box) {
    const std::vector<Seat>& seats = match().setup().seats;
    const std::vector<int>& squares = shown().squares();
    const int mover = shown().to_move();
    const bool moving = playing_out() && !timeline_.path.empty();
    board_.place(box);
    board_.put_board(page, squares);
    if (!moving || page.now() < timeline_.hops.start) {
        board_.outline(page, squares[mover], token_colour(seats[mover].token));
    }
    if (moving) {
        board_.put_move(page, seats, squares, game().squares(), mover, timeline_);
        return;
    }
    if (phase() == Phase::choice) {
        put_offer_frames(page, board_, offers());
    } else if (phase() == Phase::count) {
        put_squares_to_count(page, board_, game().rules(), squares[mover], answers(),
                             [this](int square) { answer(square); });
    }
    board_.put_tokens(page, seats, squares);
    if (phase() == Phase::choice) {
        put_offer_badges(page, board_, offers());
    } else if (count_along_) {
        count_along_->put(page, board_);
    } else if (phase() == Phase::count) {
        finger_.put(page, board_);
    }
    if (const std::optional<Walk> best = hint()) {
        const Rect square = board_.square(best->landed);
        const double size = std::clamp(square.w * 0.56, 24.0, 44.0);
        board_.outline(page, best->landed, theme::teal);
        put_best_sign(page, {square.right() - size / 3, square.y + size / 5}, size);
    }
}

} // namespace pegs::snakes
