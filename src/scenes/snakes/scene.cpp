#include "scenes/snakes/scene.hpp"

#include "art/pegs.hpp"
#include "scenes/common/artwork.hpp"
#include "scenes/common/celebration.hpp"
#include "scenes/common/dice_tray.hpp"
#include "scenes/snakes/player_rows.hpp"
#include "ui/widgets.hpp"
#include "words/snakes.hpp"

namespace pegs::scenes {

using words::tr;
namespace theme = ui::theme;

SnakesScene::SnakesScene(App& app, Match<snakes::Game>& match)
    : GameScene(app, match), board_(match.game().rules()), before_(match.game()) {}

ui::Seconds SnakesScene::show(const Event& event, const snakes::Game& before) {
    before_ = before;
    timeline_ = plan_timeline(event, before_.rules().board.squares(), now(), paced(1));
    return timeline_.end();
}

void SnakesScene::stray_click(ui::Point at, ui::Size page) {
    if (layout(page).tray.contains(at)) {
        roll();
    }
}

bool SnakesScene::rolls_again() const {
    return !playing_out() && match().last_event() && match().last_event()->again;
}

SnakesLayout SnakesScene::layout(ui::Size page) const {
    return lay_out_snakes(page, board_.size(), match().game().players());
}

void SnakesScene::compose(ui::Page& page) {
    const SnakesLayout places = layout(page.size());
    const snakes::Game& game = shown();
    put_table(page);
    ui::card(page, places.card);
    ui::label(page, tr("Round {0}", game.round()), places.round, {theme::display(19)});
    if (places.players.w > 420) {
        ui::label(page, tr("Way to the goal"), places.round.inset(10, 0),
                  {theme::body(15), theme::soft_ink, ui::Align::right});
    }
    std::string badge = rolls_again() ? tr("Roll again") : tr("Your turn");
    if (game.over()) {
        badge = tr("Winner");
        put_winner(page, places);
    } else {
        const Roll roll = match().last_event() ? match().last_event()->roll : Roll{};
        put_dice_tray(page, places.tray, {game.rules().dice, roll, timeline_.tumble});
        put_story(page, places.story);
    }
    put_player_rows(page, places.players, match().setup().seats, game, badge);

    const std::string name = name_of(game.to_move());
    const std::string call = rolls_again() ? tr("Again, {0}!", name) : tr("Roll, {0}!", name);
    ui::button(page,
               {.id = "roll",
                .label = may_roll() ? call : tr("Roll"),
                .box = places.roll,
                .press = [this] { roll(); },
                .enabled = may_roll(),
                .preferred = true},
               {ui::ButtonKind::main, rolls_again() ? "again" : "die", 29});
    heading(page, places.heading, 25);
    put_board(page, places.board);
    put_confetti(page, celebration());
}

void SnakesScene::put_board(ui::Page& page, ui::Rect box) {
    const std::vector<Seat>& seats = match().setup().seats;
    const snakes::Game& game = shown();
    board_.place(box);
    board_.put_board(page, game.squares());
    if (!playing_out() || page.now() < timeline_.hops.start) {
        board_.outline(page, game.squares()[game.to_move()], token_colour(seats[game.to_move()].token));
    }
    if (playing_out()) {
        board_.put_move(page, seats, game.squares(), match().game().squares(), game.to_move(), timeline_);
    } else {
        board_.put_tokens(page, seats, game.squares());
    }
}

void SnakesScene::put_story(ui::Page& page, ui::Rect box) const {
    const std::optional<snakes::Event>& event = match().last_event();
    const int player = event ? event->player : shown().to_move();
    std::string story = tr("{0} goes first.", name_of(player));
    std::string sequel;
    if (timeline_.tumble.running(now())) {
        story = tr("{0} is rolling…", name_of(player));
    } else if (playing_out() && timeline_.hops.running(now())) {
        story = tr("{0} rolled {1}.", name_of(player), words::addition(event->roll.faces()));
    } else if (event) {
        story = words::story(*event, name_of(player));
        sequel = words::sequel(*event);
    }
    if (!sequel.empty()) {
        ui::label(page, sequel, box.cut_bottom(26).moved(0, -3),
                  {theme::bold(16), theme::red, ui::Align::centre});
    }
    constexpr double token_room = 34;
    const ui::Font font =
        theme::display(page.width(story, theme::display(20)) + token_room > box.w ? 18 : 20);
    box = box.centred(std::min(box.w, page.width(story, font) + token_room + 1), box.h);
    put_token(page, match().setup().seats[player].token,
              box.cut_left(token_room).centre() + ui::Point{-4, 13}, 0.6);
    ui::paragraph(page, story, box, {font});
}

void SnakesScene::put_winner(ui::Page& page, const SnakesLayout& layout) {
    const int winner = shown().to_move();
    put_sized(page, "tray", art::tray, layout.tray);
    ui::Rect felt = layout.tray.inset(20, 16);
    const std::string cheer = tr("{0} wins!", name_of(winner));
    const bool tall = felt.h > 150;
    ui::Rect lines = tall ? felt.cut_bottom(66) : felt.cut_right(felt.w * 0.56);
    ui::label(page, tr("with a roll of {0}", words::addition(match().last_event()->roll.faces())),
              lines.cut_bottom(24), {theme::body(17), theme::cream, ui::Align::centre});
    const double scale = std::min(felt.h / 140, felt.w / 200);
    put_trophy(page, felt.centre() + ui::Point{-34 * scale, 0}, scale);
    constexpr double leaps = 9;
    const double leap = ui::arc(std::fmod(celebration().progress(page.now()) * leaps, 1));
    put_token(page, match().setup().seats[winner].token,
              felt.centre() + ui::Point{62, 54 - 26 * leap} * scale, 1.6 * scale, true);
    ui::paragraph(page, cheer, lines, {theme::display(tall ? 34 : 26), theme::cream, ui::Align::centre});
    ui::button(page, play_again(layout.story.inset(0, 7)), {ui::ButtonKind::resume, "restart", 24});
}

} // namespace pegs::scenes
