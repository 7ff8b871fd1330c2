// How the table is laid out.
#include "games/snakes/view/scene.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {

void SnakesScene::put_game(ui::Page& page) {
    const ui::Block top = heading();
    // It does not depend on the move in hand, so that the board stays where it is.
    const double more = (1 + page.text_scale()) / 2;
    const double choices = has_advice() ? page.finger() * (game().rules().dice.count > 2 ? 2.2 : 1.4) : 0;
    const Size least_card{
        std::clamp(page.by_room(270, 340) * more, page.by_room(0, 0.37) * page.size().w, 0.5 * page.size().w),
        page.by_room(190, 290) + choices + (game().players() > 6 ? 24 : 0)};
    const BoardAndCard places = lay_out_board(page, top, board_.size(), least_card);
    const Rect inside = places.card.inset(page.spaced(16));
    const Size room{inside.w, inside.h};
    // Dice with many sides may leave the pad no room.
    const ui::Block padded = asks_for_faces() ? card(page, room, true) : ui::Block();
    put_beside_board(page, ui::card(padded && padded.fits(page, room) ? padded : card(page, room, false), 16),
                     places.card);
    top.put(page, places.heading);
    put_board(page, places.board);
    if (shows_ending()) {
        put_ending(page, places.board, ending());
    }
}

bool SnakesScene::asks_for_faces() const {
    return match().setup().own_dice && !seat(shown().to_move()).is_computer() && phase() != Phase::nothing &&
           phase() != Phase::choice && phase() != Phase::count;
}

ui::Block SnakesScene::card(const ui::Page& page, Size room, bool with_pad) {
    const Gauges readings = gauges(page.now());
    const auto names = mapped(words::player_names(match().setup().seats), [&](const std::string& name) {
        return short_name(page, name, room.w * 0.4 / page.enlarged(theme::display(20)).size);
    });
    const ui::Block foot =
        with_pad ? dice_pad(page, game().rules().dice) : actions(nth(names, shown().to_move()));
    const Story told = story(names);
    const ui::Block tall_turn = turn(page, told, false).grown(3);
    const ui::Block low_turn = turn(page, told, true).grown(3);
    const bool coaching = advice().coach_open && person_chooses();
    const ui::Block coach = coaching ? ranked_walks(game(), odds()) : ui::Block();
    const bool wide = room.w > 1.25 * room.h && room.w >= 400 * page.text_scale();

    // The best that fits. Room is kept for a choice of moves, so that the players do not jump about.
    const ui::Block kept = foot.tall({has_advice() && room.h > 300 ? 2 * page.finger() + 12 : 0});
    ui::Blocks choices;
    ui::Block fullest;
    for (const Detail detail : {Detail::two_lines, Detail::one_line, Detail::chips}) {
        const ui::Block players = (coaching ? coach : standings(readings, detail)).grown();
        fullest = fullest ? fullest : players;
        if (wide) {
            choices.push_back(ui::column(
                {ui::panes({players.sized({}), tall_turn.sized({}).grown()}, 20).grown(), foot}, 10));
        }
        choices.push_back(ui::column({players, tall_turn, kept}, 10));
        choices.push_back(ui::column({players, low_turn, detail == Detail::chips ? foot : kept}, 10));
        if (choices.back().fits(page, room)) {
            break;
        }
    }
    if (with_pad) {
        // The tray makes way for the pad, and then the story.
        const ui::Block chips = standings(readings, Detail::chips);
        choices.push_back(ui::column({chips, story_lines(told).grown(), foot}, 6));
        choices.push_back(ui::column({chips, foot.grown()}, 6));
        return ui::first_within(page, room, choices);
    }
    if (phase() == Phase::nothing) {
        choices.push_back(ui::column({standings(readings, Detail::chips).grown(), foot}, 8));
        choices.push_back(ui::scroll("end", foot.grown()));
    }
    // For a moment the coach or a long story can have the card to itself. Large text scrolls instead.
    if (page.text_scale() == 1) {
        choices.push_back(
            coaching ? ui::column(
                           {ui::panes({fullest, hint_and_coach().sized({96}).middle()}, 8).grown(), foot}, 8)
                     : ui::column({low_turn, foot}, 10));
    }
    choices.push_back(ui::scroll(
        "card",
        ui::column(
            {ui::scroll(fmt::format("turn {} {}", match().moves().size(), coaching),
                        ui::column({coaching ? fullest : low_turn, coaching ? low_turn : fullest}, 10), 2),
             foot},
            10)));
    return ui::first_within(page, room, choices);
}

ui::Block SnakesScene::standings(const Gauges& readings, Detail detail) const {
    const ui::Block rows = player_rows(match().setup().seats, shown(), badge(), readings, detail);
    const ui::Block top =
        ui::flow({ui::line(tr("Round {0}", shown().round()), {theme::display(19)}),
                  ui::text(readings.heading, ui::flush_right(theme::body(14), theme::soft_ink)).grown()},
                 8);
    return ui::column({ui::only_if(detail != Detail::chips, top.padded(6, 0)), rows.grown()}, 4)
        .at_most({ui::unlimited, 30 + 100.0 * game().players()});
}

ui::Block SnakesScene::turn(const ui::Page& page, const Story& told, bool low) {
    const Event* event = last_event();
    const ui::Block dice =
        tray({game().rules().dice, event != nullptr ? event->roll : Roll{}, timeline_.tumble});
    const ui::Block advisers = ui::only_if(has_advice() && phase() != Phase::nothing, hint_and_coach());
    const ui::Block words =
        story_lines(told).tall({(low ? 2 : 2.8) * ui::line_height(page, theme::display(19))});
    if (!low) {
        return ui::column({dice.tall({page.by_room(64, 100)}), advisers, words}, 8);
    }
    const ui::Block stacked =
        ui::column({ui::flow({dice.at_most({ui::unlimited, 110}), advisers}, 8).grown(), words}, 6);
    return advisers
               ? stacked
               : ui::by_ems(
                     {{20, ui::panes({dice.sized(ui::Span{dice.width(page).least}), words.grown(4)}, 12)},
                      {0, stacked}});
}

ui::Block SnakesScene::actions(const std::string& name) {
    if (watched()) {
        return transport();
    }
    if (phase() == Phase::nothing) {
        // The tally lies where Roll was, so that one tap too many does nothing.
        return ui::column({with_undo(ways_on()), tally().tall({0, 66})}, 8);
    }
    const Offers open = offers();
    return with_undo(open.walks.empty() ? roll_button(name) : offer_buttons(open, set_in(stage().comfort())));
}

ui::Block SnakesScene::roll_button(const std::string& name) {
    ui::Control control = ui::preferred({"roll", tr("Roll"), [this] { roll(); }, may_roll()});
    ui::ButtonStyle style{ui::ButtonKind::main, "die", 27};
    if (may_roll()) {
        control.label = rolls_again() ? tr("Again, {0}!", name) : tr("Roll, {0}!", name);
        style.icon = rolls_again() ? "again" : "die";
    } else if (phase() == Phase::count) {
        control.label = tr("Pick your square");
        style.icon = "hand";
    } else if (seat(shown().to_move()).is_computer()) {
        control.label = tr("{0} is playing", name);
        style.icon = "robot";
    }
    if (!may_roll()) {
        return ui::short_button(control, style);
    }
    // The token says whose roll it is to a child who cannot read the name.
    const ui::Block token =
        token_emblem(seat(game().to_move()), 0.6)
            .on([](ui::Page& page, Rect box) { ui::disc(page, box.centre(), box.h * 1.25, theme::paper); })
            .padded(12, 0);
    const auto words = [](const std::string& label, double size) {
        return ui::line(label, ui::centred(theme::display(size), white)).grown();
    };
    const ui::Block face = ui::fitting(
        {ui::row({token, ui::row({ui::icon(style.icon, 30, white), words(control.label, style.size)}, 12)
                             .centre()
                             .grown()},
                 8),
         ui::row({token, words(control.label, style.size)}, 8), ui::row({token, words(control.label, 20)}, 8),
         ui::row({token, words(tr("Roll"), style.size)}, 8)});
    return ui::button_with(control, style.kind, face.padded(10, 0)).tall(ui::button_height(style.size));
}

Stance SnakesScene::stance(const ui::Page& page, int player) const {
    constexpr Seconds afterglow = 2;
    const Event* event = timeline_.path.empty() ? nullptr : last_event();
    const Seconds now = page.now();
    const bool felt = event != nullptr && !page.reduced_motion() &&
                      (playing_out() || (page.lively && now < timeline_.end() + afterglow));
    if (felt && event->walk) {
        const bool mine = event->player == player;
        if (mine && now >= timeline_.hops.end() && (event->walk->climbed() || event->place > 0)) {
            return {{draw::Mood::pleased}};
        }
        if (mine ? event->walk->slid() && timeline_.jump.progress(now) > 0.3
                 : std::ranges::count(event->bumped, player) > 0 && now >= timeline_.upset.start) {
            return {{draw::Mood::dizzy,
                     draw::most_lean / 3 * static_cast<int>(std::lround(3 * std::sin(now * 7)))}};
        }
    }
    return shown().is_home(player)
               ? Stance{{draw::Mood::pleased}}
               : waiting(page, seat(player),
                         !playing_out() && !shown().over() && player == shown().to_move());
}

void SnakesScene::put_board(ui::Page& page, Rect box) {
    const std::vector<Seat>& seats = match().setup().seats;
    const std::vector<int>& squares = shown().squares();
    const int mover = shown().to_move();
    const bool moving = playing_out() && !timeline_.path.empty();
    const Cast cast{seats, tabulated(count_of(seats), [&](int player) { return stance(page, player); })};
    board_.place(page, box);
    board_.put_board(page, squares);
    if (!moving || page.now() < timeline_.hops.start) {
        board_.outline(page, nth(squares, mover), token_colour(nth(seats, mover).token));
    }
    if (moving) {
        board_.put_move(page, cast, squares, game().squares(), mover, timeline_);
        return;
    }
    if (phase() == Phase::choice) {
        put_offer_frames(page, board_, offers());
    } else if (phase() == Phase::count) {
        put_squares_to_count(page, board_, game().rules(), nth(squares, mover), answers(),
                             [this](int square) { answer(square); });
    }
    board_.put_tokens(page, cast, squares);
    if (phase() == Phase::choice) {
        put_offer_badges(page, board_, offers());
    } else if (count_along_) {
        count_along_->put(page, board_);
    } else if (phase() == Phase::count) {
        finger_.put(page, board_);
    }
    if (const std::optional<Walk> best = hint()) {
        const Rect square = board_.square(best->landed);
        const double size = std::clamp(square.w * 0.44, 20.0, 44.0);
        board_.outline(page, best->landed, theme::teal);
        // A small square has room only for its number and its badge.
        if (square.w >= 44 * page.text_scale()) {
            put_best_sign(page, {square.right() - size * 0.3, square.y + size * 0.42}, size);
        }
    }
}

} // namespace pegs::snakes
