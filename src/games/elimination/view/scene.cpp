#include "games/elimination/view/scene.hpp"

#include "engine/words/words.hpp"
#include "games/elimination/info/coaching.hpp"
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
                {"winners", game.winners()},
                {"out", game.out()}}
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

} // namespace

bool EliminationScene::may_roll() const {
    const bool shows_last_board = match().setup().own_dice && game().between_boards() && playing_out();
    return !rolling() && !shows_last_board && TableScene::may_roll();
}

void EliminationScene::roll_one() {
    if (may_roll_one() && tapped().count() == 1) {
        play(tapped());
    } else if (may_roll_one()) {
        roll(game().dice_on_offer().back());
    }
}

void EliminationScene::sum_up() {
    par_.reset();
    new_best_.reset();
    const bool counts = game().over() && game().players() == 1 && !watched() && !match().practice() &&
                        !match().setup().seats.front().is_computer();
    earlier_best_ = counts ? find_best_({match(), session().saved_at()}) : Task<std::optional<Score>>();
}

std::optional<Score> EliminationScene::par() const {
    if (!par_ && game().over() && game().players() == 1) {
        par_.emplace(par_of(match()));
    }
    return par_.value_or(std::nullopt);
}

void EliminationScene::update() {
    TableScene::update();
    if (const auto* earlier = earlier_best_.result(); earlier != nullptr && !new_best_) {
        new_best_ = game().total(0) < earlier->value_or(0);
        if (*new_best_) {
            announce(tr("New best!"));
            say_what_is_due();
        }
    }
}

bool EliminationScene::comes_out(int hole) const {
    const auto* event = match().last_event<Event>();
    return !watched() && event != nullptr && nth(match().setup().seats, event->player).aids.take_back &&
           shown_board().pegging().has(hole);
}

void EliminationScene::take_out(int hole) {
    std::vector<Move> later;
    for (auto move = match().moves().rbegin(); *move != Move(Pick{hole}); ++move) {
        later.insert(later.begin(), *move);
    }
    take_back(match().moves().size() - later.size() - 1);
    for (const Move& move : later) {
        session().play(move);
    }
    sum_up();
    stage().say(tr("Taken back.") + ' ' + board_in_words());
}

Ending EliminationScene::ending() const {
    Ending ending = TableScene::ending();
    const auto* event = match().last_event<Event>();
    if (game().over()) {
        ending.places = tabulated(game().players(), [this](int seat) { return game().place(seat); });
    }
    if (event != nullptr && board().status() == Status::won && (!game().over() || game().outright_winner())) {
        ending.stars = {event->player};
        ending.feat = all_done(game().rules());
    }
    return ending;
}

void EliminationScene::peg(int hole) {
    // A second tap that comes while the peg still falls is a stutter.
    if (comes_out(hole) && !drop_.running(now())) {
        take_out(hole);
        return;
    }
    if (!person_plays()) {
        return;
    }
    const std::optional<Refusal> refusal = shown_board().check(Pick{hole});
    if (refusal || (match().seat_to_move().aids.guard && elimination::guard_declines(board(), hole))) {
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
    sum_up();
    announce_move();
    // A quick player may act before the last move has played out, which simply ends it.
    const bool rolled = std::holds_alternative<Roll>(event.move);
    advice().hinted = advice().hinted && !rolled && board().status() == Status::peg;
    // An open coach would tell a player who counts the total of the new roll.
    advice().coach_open =
        advice().coach_open && !(rolled && nth(match().setup().seats, event.player).aids.count_yourself);
    // It would also hide how this board ended, if the next begins with a choice of dice.
    advice().coach_open =
        advice().coach_open && !(game().between_boards() && game().dice_on_offer().size() > 1);
    tumble_ = {now(), rolled ? paced(tumble_of(event.player)) : 0};
    drop_ = {now(), rolled ? 0 : paced(drop_length)};
    Soundtrack& sounds = new_soundtrack();
    if (const auto* pick = std::get_if<Pick>(&event.move)) {
        sounds.add(drop_.end(), sound_of(game().rules(), pick->number));
    } else if (tumble_of(event.player) > 0) {
        sounds.add(now(), {sound::Effect::dice, tumble_.length});
    }
    const bool board_clears_itself = game().between_boards() && (!person_plays() || match().setup().own_dice);
    return std::max(tumble_.end(), drop_.end()) + (board_clears_itself ? paced(time_to_read_outcome) : 0);
}

bool EliminationScene::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::character && input.character == 'o') {
        roll_one();
        return true;
    }
    if (TableScene::key(input)) {
        return true;
    }
    if (hole_of_key(input) > 0) {
        peg(hole_of_key(input));
    }
    return hole_of_key(input) > 0;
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
    if (shows_odds() && game().players() == 1 && !game().solitaire()) {
        const auto* solver = odds();
        const Game& seen = playing_out() ? before_ : game();
        return {tr("Expected total"),
                {solver != nullptr ? Gauge{words::amount(solver->expected_total(seen, 0))} : Gauge{}}};
    }
    return shows_ending() ? Gauges{} : win_gauges(at);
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

std::pair<Pegboard, Holes> EliminationScene::coached() const {
    if (!looks_back()) {
        return {game().next_board(), {}};
    }
    Pegboard earlier(board().rules(), board().open() + board().pegging());
    earlier.apply(board().roll());
    return {earlier, board().pegging()};
}

std::string EliminationScene::coach_in_words() const {
    const auto [asked, played] = coached();
    return reason_for_best(asked, *odds(), played);
}

SeenGame EliminationScene::view() const {
    const auto* event = match().last_event<Event>();
    const Setup& setup = match().setup();
    SeenGame seen{rolling() ? before_ : game(), setup.seats,
                  event != nullptr ? event->player : game().to_move(), event != nullptr ? event->round : 1};
    seen.counting = nth(setup.seats, seen.owner).aids.count_yourself && board().status() == Status::peg;
    seen.watched = watched();
    seen.par = par();
    seen.new_best = new_best_.value_or(false);
    seen.knocked_out = event != nullptr ? event->knocked_out : std::vector<int>();
    if (ignored_) {
        seen.nudge = ignored_->why ? why_ignored(*ignored_->why, ignored_->hole, shown_board(), seen.counting)
                                   : why_guarded(ignored_->hole);
    } else if (advice().hinted) {
        seen.nudge = hint_in_words();
    }
    return seen;
}

} // namespace pegs::elimination
