#include "games/elimination/view/scene.hpp"

#include "engine/words/words.hpp"
#include "games/elimination/info/info.hpp"
#include "rules/elimination/pegboard.hpp"
#include "table/artwork.hpp"
#include "table/parts.hpp"
#include "ui/widgets.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <string_view>

namespace pegs::elimination {
namespace {

using Json = nlohmann::ordered_json;

std::string state_line(const Game& game) {
    constexpr std::array statuses{"roll", "peg", "won", "lost"};
    const Pegboard& board = game.board();

    return Json{{"event", "state"},
                {"game", "elimination"},
                {"roll", std::vector(board.roll().faces().begin(), board.roll().faces().end())},
                {"open", board.open().list()},
                {"pegging", board.pegging().list()},
                {"remaining", board.remaining()},
                {"status", statuses.at(static_cast<std::size_t>(board.status()))},
                {"score", board.score()},
                {"to_move", game.to_move()},
                {"round", game.round()},
                {"totals", game.totals()},
                {"winners", game.winners()}}
        .dump();
}

const char* reason_id(std::optional<Refusal> refusal) {
    if (!refusal) {
        return "guard";
    }
    switch (*refusal) {
    case Refusal::taken:
        return "pegged";
    case Refusal::no_roll:
        return "no-roll";
    case Refusal::too_big:
        return "too-big";
    default:
        return "outside";
    }
}

Pegboard before_its_pegs(const Pegboard& board) {
    Pegboard earlier(board.rules(), board.open() + board.pegging());
    earlier.apply(board.roll());
    return earlier;
}

/// A button that throws `count` dice, with a picture of just that many.
void put_dice_choice(ui::Page& page, const ui::Control& control, int count, bool best) {
    ui::button(page, control, {count > 1 ? ui::ButtonKind::main : ui::ButtonKind::resume, "", 20});
    Rect pictures = control.box.inset(10, 0).moved(0, -3);
    for (int die = 0; die < count; ++die) {
        put_die(page, 5 - 2 * die, Dice{}.sides, 0, pictures.cut_left(30).centre(), 0.34);
    }
    if (best) {
        put_best_sign(page, {control.box.right() - 24, control.box.centre().y - 2}, 36);
    }
}

} // namespace

void EliminationScene::roll_one() {
    if (may_roll_one()) {
        roll(game().dice_on_offer().back());
    }
}

void EliminationScene::peg(int hole) {
    if (match().computer_to_move()) {
        return;
    }
    const std::optional<Refusal> refusal = game().check(Pick{hole});
    if (refusal || (match().setup().aids.guard && elimination::guard_declines(board(), hole))) {
        ignored_ = Ignored{refusal, hole};
        ++ignored_clicks_;
        stage().say(view().nudge);
    } else {
        play(Pick{hole});
    }
}

Seconds EliminationScene::show(const AnyGame& before) {
    const Event& event = *match().last_event<Event>();
    constexpr Seconds time_to_read_outcome = 2;
    constexpr Seconds drop_length = 0.16;
    ignored_.reset();
    before_ = before.as<Game>();
    announce_move();
    // A quick player may act before the last move has played out, which simply ends it.
    const bool rolled = std::holds_alternative<Roll>(event.move);
    advice().hinted = advice().hinted && !rolled && board().status() == Status::peg;
    // An open coach would tell a player who counts the total of the new roll.
    advice().coach_open = advice().coach_open && !(rolled && match().setup().aids.count_yourself);
    // It would also hide how this board ended, if the next begins with a choice of dice.
    advice().coach_open =
        advice().coach_open && !(game().between_boards() && game().dice_on_offer().size() > 1);
    tumble_ = {now(), rolled ? paced(tumble_of(event.player)) : 0};
    drop_ = {now(), rolled ? 0 : paced(drop_length)};
    Soundtrack& sounds = new_soundtrack();
    if (const auto* pick = std::get_if<Pick>(&event.move)) {
        sounds.add(drop_.end(), sound::peg(pick->number));
    } else if (tumble_of(event.player) > 0) {
        sounds.add(now(), {sound::Effect::dice, tumble_.length});
    }
    const bool board_clears_itself = game().between_boards() && !person_plays();
    return std::max(tumble_.end(), drop_.end()) + (board_clears_itself ? paced(time_to_read_outcome) : 0);
}

bool EliminationScene::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::character && input.character == 'o') {
        roll_one();
        return true;
    }
    const std::size_t index = std::string_view("1234567890-=").find(input.character);
    if (input.key != ui::Key::character || index == std::string_view::npos) {
        return TableScene::key(input);
    }
    peg(static_cast<int>(index) + 1);
    return true;
}

void EliminationScene::stray_click(Point at, Size page) {
    const EliminationLayout places = layout(page);
    if (places.pegboard.contains(at)) {
        peg(hole_at(places.holes, at).value_or(0));
    } else if (places.tray.contains(at)) {
        roll();
    }
}

std::vector<ui::TraceLine> EliminationScene::trace() const {
    const Hint best = hint();
    const Json advice = best.dice > 0 ? Json{{"event", "hint"}, {"dice", best.dice}}
                                      : Json{{"event", "hint"}, {"pegs", best.pegs.list()}};
    return {{state_line(game()), match().moves().size()},
            {ignored_ ? Json{{"event", "ignored"}, {"why", reason_id(ignored_->why)}}.dump() : "",
             ignored_clicks_},
            {best.dice > 0 || !best.pegs.empty() ? advice.dump() : ""}};
}

Gauges EliminationScene::gauges(Seconds at) {
    if (game().players() == 1 && !game().solitaire()) {
        const auto* solver = shows_odds() ? odds() : nullptr;
        if (solver == nullptr) {
            return {};
        }
        const double total = solver->expected_total(playing_out() ? before_ : game(), 0);
        return {tr("Expected total"), {Gauge{words::amount(total)}}};
    }
    return win_gauges(at);
}

bool EliminationScene::person_chooses() const {
    return may_roll_one() || (!rolling() && !match().computer_to_move() && !game().picks().empty());
}

bool EliminationScene::looks_back() const {
    return may_roll() && !may_roll_one() && !board().finished() && !board().pegging().empty();
}

EliminationScene::Hint EliminationScene::hint() const {
    const auto* solver = advice().hinted && person_chooses() ? odds() : nullptr;
    if (solver == nullptr) {
        return {};
    }
    if (may_roll_one()) {
        return {.dice = solver->best_dice(game().next_board().open()).count};
    }
    return {.pegs = solver->rank(board()).front().pegs};
}

std::string EliminationScene::hint_in_words() const {
    const Hint best = hint();
    if (best.dice > 0) {
        return tr_n("Best move: roll {0} die", "Best move: roll {0} dice", best.dice);
    }
    return best.pegs.empty() ? tr("Working it out…") : tr("Best move: {0}", pegs_added(best.pegs));
}

void EliminationScene::put_advice(ui::Page& page, Rect card) {
    const SumPlaces places = lay_out_sum_card(card);
    if (advice().coach_open && coach_can_speak() && !ignored_) {
        page.draw(ui::Panel{places.coach.inset(-4), 14, theme::paper});
        if (looks_back()) {
            put_ranked_moves(page, places.coach, before_its_pegs(board()), odds(), board().pegging());
        } else {
            put_ranked_moves(page, places.coach, game().next_board(), odds());
        }
    }
    put_hint_and_coach(page, places.advice.column(0, 2, 8), places.advice.column(1, 2, 8));
}

EliminationLayout EliminationScene::layout(Size page) const {
    return lay_out_elimination(page, board().rules().holes,
                               {.side_card = !game().solitaire(),
                                .second_button = may_roll_one() || (!watched() && !game().solitaire() &&
                                                                    game().over() && !rolling())});
}

SeenGame EliminationScene::view() const {
    const auto* event = match().last_event<Event>();
    const Setup& setup = match().setup();
    SeenGame seen{rolling() ? before_ : game(), setup.seats, event != nullptr ? event->player : 0,
                  event != nullptr ? event->round : 1};
    seen.counting = setup.aids.count_yourself && !nth(setup.seats, seen.owner).is_computer() &&
                    board().status() == Status::peg;
    seen.watched = watched();
    if (ignored_) {
        seen.nudge = ignored_->why ? why_ignored(*ignored_->why, ignored_->hole, board(), seen.counting)
                                   : why_guarded(ignored_->hole);
    } else if (advice().hinted) {
        seen.nudge = hint_in_words();
    }
    return seen;
}

void EliminationScene::put_game(ui::Page& page) {
    const EliminationLayout places = layout(page.size());
    const SeenGame seen = view();
    put_pegboard(page, places);
    put_nameplate(page, places, seen);
    put_holes(page, places.holes, seen);
    put_dice_card(page, places, seen);
    put_sum_card(page, places.sum_card, seen);
    if (game().solitaire()) {
        put_lone_gauge(page, places.lone_gauge, gauges(page.now()), theme::teal);
    } else {
        put_side_card(page, places.side_card, seen);
    }
    if (const Rect spare = put_heading(page, places.heading, 30); spare.w > 0) {
        put_score_pill(page, spare, board());
    }
}

void EliminationScene::put_holes(ui::Page& page, const HoleRow& row, const SeenGame& seen) {
    const auto* event = match().last_event<Event>();
    const Holes best = hint().pegs;
    for (int hole = 1; hole <= row.count; ++hole) {
        // For a player who counts, every open hole looks alike.
        const bool offered = seen.counting ? board().open().has(hole) : !game().check(Pick{hole});
        const bool enabled = offered && person_plays();
        const ui::Look look = page.add({.id = fmt::format("hole-{}", hole),
                                        .label = std::to_string(hole),
                                        .box = row.box(hole),
                                        .press = [this, hole] { peg(hole); },
                                        .enabled = enabled,
                                        .preferred = true,
                                        .shape = [row, hole](Point at) { return hole_at(row, at) == hole; },
                                        .meaning = {.role = ui::Meaning::Role::choice,
                                                    .value = board().open().has(hole) ? 0 : 1,
                                                    .context = tr("Hole")}});
        const bool newest = event != nullptr && event->move == Move(Pick{hole});
        put_hole(page, row, hole,
                 {peg_in(hole, board().open(), board().pegging()), newest ? drop_.progress(page.now()) : 1,
                  enabled && !rolling(), look, best.has(hole)});
    }
}

void EliminationScene::put_dice_card(ui::Page& page, const EliminationLayout& places, const SeenGame& seen) {
    ui::card(page, places.dice_card);
    put_dice_tray(page, places.tray, {Dice{}, board().roll(), tumble_, seen.counting});
    if (watched()) {
        return;
    }
    ui::Control usual = ui::preferred({"roll", tr("Roll"), places.roll, [this] { roll(); }, may_roll()});
    if (seen.game.over() && !game().solitaire()) {
        put_ways_on(page, places.roll, places.below_roll);
    } else if (may_roll_one()) {
        usual.label = tr("2 dice");
        put_dice_choice(page, usual, 2, hint().dice == 2);
        put_dice_choice(page, {"roll-one", tr("1 die"), places.below_roll, [this] { roll_one(); }}, 1,
                        hint().dice == 1);
    } else {
        ui::button(page, usual, {ui::ButtonKind::main, "die", 27});
    }
}

void EliminationScene::put_sum_card(ui::Page& page, Rect card, const SeenGame& seen) {
    ui::card(page, card);
    if (rolling() || !board().finished()) {
        put_play(page, card, seen);
    } else if (game().between_boards() && may_roll_one()) {
        put_handover(page, Rect(card).cut_top(card.h - theme::finger - 16), seen);
        put_advice(page, card);
    } else if (game().between_boards()) {
        put_handover(page, card, seen);
    } else if (game().solitaire()) {
        const Rect strip = put_outcome(page, card, seen);
        if (!watched()) {
            put_ways_on(page, strip);
        }
    } else {
        put_result(page, card, seen);
    }
}

void EliminationScene::put_play(ui::Page& page, Rect card, const SeenGame& seen) {
    if (rolling()) {
        put_rolling(page, card);
    } else if (board().roll().count() == 0) {
        put_invitation(page, card, seen);
    } else {
        put_sum(page, card, seen);
    }
    if (!watched()) {
        put_advice(page, card);
    }
}

void EliminationScene::put_side_card(ui::Page& page, Rect card, const SeenGame& seen) {
    ui::card(page, card);
    Rect room = card.inset(12);
    const auto open_sheet = [this] { open_dialog<ScoresheetDialog>(stage(), view()); };
    ui::button(page, {"scoresheet", tr("Scoresheet"), room.cut_bottom(theme::finger, 6), open_sheet},
               {ui::ButtonKind::paper, "people", 17});
    const Gauges readings = gauges(page.now());
    Rect column;
    Rect caption;
    if (game().players() == 1) {
        put_lone_gauge(page, room.cut_bottom(theme::finger, 6), readings, theme::teal);
    } else if (shows_odds()) {
        caption = room.cut_bottom(18, 1);
        column = room.cut_right(room.w > 300 ? 72 : 58, 4);
    }
    put_scoresheet(page, room, seen, seen.round);
    if (column.w > 0) {
        put_chance_column(page, column, seen, readings);
        ui::label(page, readings.heading, caption, ui::flush_right(theme::body(15), theme::soft_ink));
    }
}

} // namespace pegs::elimination
