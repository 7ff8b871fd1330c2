#include "table/table_scene.hpp"

#include "base/watch.hpp"
#include "engine/bot.hpp"
#include "engine/words/players.hpp"
#include "shell/app.hpp"
#include "table/celebration.hpp"
#include "table/dice_pad.hpp"
#include "table/dice_tray.hpp"
#include "table/review/open_review.hpp"
#include "table/screen_parts.hpp"
#include "ui/widgets.hpp"

namespace pegs {

namespace {

/// Returns the width that it took.
double put_practice_tag(ui::Page& page, Rect box) {
    const std::string text = tr("Practice game");
    box.w = std::min(box.w, page.width(text, ui::theme::bold(15)) + 24);
    page.draw(ui::Panel{box, box.h / 2, ui::theme::gold});
    ui::label(page, text, box, {ui::theme::bold(15), ui::theme::ink, ui::Align::centre});
    return box.w;
}

} // namespace

template <DiceGame Game>
std::string TableScene<Game>::name() const {
    return std::string(id_of(kind_of<Game>));
}

template <DiceGame Game>
bool TableScene<Game>::key(const ui::KeyPressed& input) {
    switch (input.key) {
    case ui::Key::space:
        roll();
        return true;
    case ui::Key::enter:
        return ending_.running(now());
    case ui::Key::escape:
        app_.open_menu();
        return true;
    case ui::Key::help:
        app_.open_help(kind_of<Game>);
        return true;
    default:
        return false;
    }
}

template <DiceGame Game>
bool TableScene<Game>::settled() const {
    // Quick odds are part of the move. Slow ones come when they come.
    constexpr Seconds patience = 0.25;
    return !busy() && !bars_.running(now()) && !(chances_owed_ && now() < shown_at_ + patience);
}

template <DiceGame Game>
Rect TableScene<Game>::put_heading(ui::Page& page, Rect strip, double title_size) {
    constexpr double gap = 8;
    constexpr auto on_table = ui::ButtonKind::on_table;
    const Rect menu = strip.cut_right(94, gap);
    const Rect again = strip.cut_right(106, gap);
    const Rect help = strip.cut_right(ui::theme::finger, gap);
    put_help_button(page, help, [this] { app_.open_help(kind_of<Game>); });
    ui::button(page, {"restart", tr("Restart"), again, [this] { app_.restart(kind_of<Game>); }},
               {on_table, "restart", 15});
    ui::button(page, {"menu", tr("Menu"), menu, [this] { app_.open_menu(); }}, {on_table, "menu", 15});
    Rect title = strip;
    const double tag_width = match_.practice() ? put_practice_tag(page, title.cut_bottom(22)) : 0;
    const Rect written = ui::label(page, words::game_title(kind_of<Game>), title,
                                   {ui::theme::display(std::min(title_size, title.h - 6)), ui::theme::cream});
    strip.cut_left(std::max(written.w, tag_width));
    return strip;
}

template <DiceGame Game>
void TableScene<Game>::put_ways_on(ui::Page& page, Rect again, Rect review) {
    ui::button(page,
               {.id = "play-again",
                .label = tr("Play again"),
                .box = again,
                .press = [this] { app_.restart(kind_of<Game>); },
                .preferred = true},
               {ui::ButtonKind::resume, "restart", 22});
    ui::button(page, {"review", tr("Review"), review, [this] { open_review(app_, match_, odds()); }},
               {ui::ButtonKind::paper, "", 19});
}

template <DiceGame Game>
void TableScene<Game>::put_ways_on(ui::Page& page, Rect strip) {
    const Rect again = strip.cut_left(strip.w * 0.62, 8);
    put_ways_on(page, again, strip);
}

template <DiceGame Game>
Seconds TableScene<Game>::paced(Seconds normal) const {
    switch (app_.speed()) {
    case Speed::slow:
        return normal * 1.6;
    case Speed::fast:
        return normal * 0.4;
    case Speed::instant:
        return 0;
    default:
        return normal;
    }
}

template <DiceGame Game>
std::string TableScene<Game>::name_of(int player) const {
    return words::player_name(match_.setup().seats, player);
}

template <DiceGame Game>
Seconds TableScene<Game>::tumble_of(int player) const {
    return match_.setup().aids.own_dice && !match_.setup().seats[player].is_computer() ? 0 : tumble_length;
}

template <DiceGame Game>
Seconds TableScene<Game>::present(const Move& move) {
    const Game before = game();
    // At instant speed a computer's moves come too thick and fast to be heard.
    const bool unheard = paced(1) == 0 && computer_is_due();
    const Seconds end = show(match_.play(move), before);
    if (unheard) {
        soundtrack_ = {};
    }
    play_out_until(end);
    return shown_at_;
}

template <DiceGame Game>
void TableScene<Game>::jump_to(Match<Game> position) {
    match_ = std::move(position);
    shown_at_ = 0;
    ending_ = celebration_ = {};
    soundtrack_ = {};
    cut_short();
}

template <DiceGame Game>
void TableScene<Game>::play(const Move& move) {
    present(move);
    app_.keep(kind_of<Game>, move_waits());
}

template <DiceGame Game>
void TableScene<Game>::play_out_until(Seconds end) {
    constexpr Seconds time_to_notice = 0.8;
    constexpr Seconds breath = 0.2;
    shown_at_ = end;
    if (game().over() && !move_waits()) {
        ending_ = {end, time_to_notice};
        celebration_ = {end, game().winners().empty() ? 0 : celebration_length};
        soundtrack_.add(end + paced(breath), {verdict()});
    }
    make_due_sound();
}

/// A loss is a game that nobody won, or that people lost to the computer.
template <DiceGame Game>
sound::Effect TableScene<Game>::verdict() const {
    const std::vector<Seat>& seats = match_.setup().seats;
    const bool only_computers = std::ranges::all_of(seats, &Seat::is_computer);
    const bool cheered = std::ranges::any_of(
        game().winners(), [&](int winner) { return only_computers || !seats[winner].is_computer(); });
    return cheered ? sound::Effect::win : sound::Effect::loss;
}

template <DiceGame Game>
void TableScene<Game>::make_due_sound() {
    if (const std::optional<sound::Cue> cue = soundtrack_.take_due(now())) {
        app_.make_sound(*cue);
    }
}

template <DiceGame Game>
void TableScene<Game>::roll() {
    if (may_roll()) {
        roll(game().dice_on_offer().front());
    }
}

template <DiceGame Game>
void TableScene<Game>::roll(Dice dice) {
    if (!may_roll()) {
        return;
    }
    if (match_.setup().aids.own_dice) {
        app_.open_dialog<DicePad>(name_of(game().to_move()), dice,
                                  [this](const Roll& faces) { play(faces); });
    } else {
        play(match_.next_roll(dice));
    }
}

template <DiceGame Game>
void TableScene<Game>::update() {
    make_due_sound();
    // Waiting for the save means that a kill never costs more than one move.
    if (computer_is_due() && !app_.saving() && now() >= shown_at_ + paced(computer_pause)) {
        if (const auto move = computer_move(match_, match_.seat_to_move().brain, odds().get())) {
            play(*move);
        }
    }
}

template <DiceGame Game>
std::shared_ptr<const Odds<Game>> TableScene<Game>::odds() const {
    return watched() ? nullptr : app_.odds(match_.setup());
}

template <DiceGame Game>
bool TableScene<Game>::shows_odds() const {
    return !watched() && app_.shows_odds();
}

template <DiceGame Game>
const Chances* TableScene<Game>::chances() {
    const std::shared_ptr<const Odds<Game>> solver = shows_odds() ? odds() : nullptr;
    chances_owed_ = shows_odds();
    if (!solver) {
        return nullptr;
    }
    const std::size_t moves_seen = match_.moves().size() - (move_waits() ? 1 : 0);
    if (const Chances* found = next_chances_.result()) {
        chances_ = *found;
        chances_owed_ = chances_asked_at_ != moves_seen;
    }
    if (!playing_out() && chances_asked_at_ != moves_seen) {
        chances_asked_at_ = moves_seen;
        const Game seen = move_waits() ? match_.taken_back_to(moves_seen).game() : game();
        next_chances_ = app_.worker().start([solver, seen](const std::stop_token& stop) {
            return Watch{stop}.follow(solver->win_chances(seen));
        });
    }
    return chances_ ? &*chances_ : nullptr;
}

template <DiceGame Game>
Gauges TableScene<Game>::win_gauges(Seconds at) {
    constexpr Seconds glide_length = 0.5;
    const Chances* latest = chances();
    if (latest == nullptr) {
        return {};
    }
    bars_.head_for(latest->by_seat, {now(), app_.preferences().reduced_motion ? 0 : paced(glide_length)});
    return chance_gauges({bars_.at(at), latest->method, latest->with_ties});
}

template class TableScene<snakes::Game>;
template class TableScene<elimination::Game>;

} // namespace pegs
