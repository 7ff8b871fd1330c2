#include "games/snakes/view/scene.hpp"

#include "engine/words/words.hpp"
#include "games/snakes/info/info.hpp"
#include "table/artwork.hpp"
#include "table/parts.hpp"
#include "ui/widgets.hpp"

#include <nlohmann/json.hpp>

namespace pegs::snakes {
namespace {

double lone_turns_to_go(const odds::SnakesOdds& solver, const Game& game) {
    if (!game.choices().empty()) {
        return solver.rank(game).front().value;
    }
    const odds::LoneToken& lone = solver.lone();
    return lone.expected_turns(game.squares().front(), lone.table().stage_after(game.earlier_rolls()));
}

} // namespace

SnakesScene::SnakesScene(const TableKit& kit)
    : TableScene(kit), board_(game().rules()), before_(session().counted_game().as<Game>()) {
    if (move_waits()) {
        plan({.player = last_event()->player, .roll = last_event()->roll}, {});
    }
}

std::vector<ui::TraceLine> SnakesScene::trace() const {
    const nlohmann::ordered_json state{{"event", "state"},
                                       {"game", "snakes"},
                                       {"squares", game().squares()},
                                       {"to_move", game().to_move()},
                                       {"winners", game().winners()},
                                       {"choices", game().picks()},
                                       {"places", game().places()}};
    return {{state.dump(), match().moves().size()}};
}

SnakesScene::Phase SnakesScene::phase() const {
    if (playing_out()) {
        return Phase::animation;
    }
    if (move_waits()) {
        return Phase::count;
    }
    if (!game().choices().empty()) {
        return counts_alone(game().to_move()) ? Phase::count : Phase::choice;
    }
    return game().over() ? Phase::nothing : Phase::roll;
}

void SnakesScene::cut_short() {
    timeline_ = {};
    finger_ = {};
    count_along_.reset();
}

Ending SnakesScene::ending() const {
    Ending ending = TableScene::ending();
    for (int place = 0; place < count_of(game().places()); ++place) {
        nth(ending.places, nth(game().places(), place)) = place + 1;
    }
    if (const Event* event = last_event(); event != nullptr && event->place > (game().over() ? 1 : 0)) {
        ending.stars.push_back(event->player);
    }
    return ending;
}

Seconds SnakesScene::show(const AnyGame& before) {
    const Event& event = *last_event();
    constexpr Seconds time_to_read = 0.25;
    before_ = before.as<Game>();
    cut_short();
    advice().hinted = false;
    announce(move_in_words());
    if (event.picked) {
        return plan(event, {});
    }
    if (move_waits()) {
        return plan({.player = event.player, .roll = event.roll}, {.tumble = tumble_of(event.player)});
    }
    return plan(event,
                {tumble_of(event.player), seat(event.player).is_computer() ? computer_pause : time_to_read});
}

Seconds SnakesScene::plan(const Event& event, Prelude prelude) {
    prelude.counted_aloud = speaks();
    if (speaks() && prelude.rest > 0 && paced(1) > 0 && event.walk) {
        constexpr Seconds time_to_say = 1.5;
        stage().voice(tr("{0} rolled {1}.", name_of(event.player), words::addition(event.roll.faces())));
        prelude.rest += time_to_say;
    }
    timeline_ = plan_timeline(event, game().rules().board.squares(), now(), paced(1), prelude);
    Soundtrack& sounds = new_soundtrack();
    if (prelude.tumble > 0) {
        sounds.add(now(), {sound::Effect::dice, timeline_.tumble.length});
    }
    if (const std::optional<Walk>& walk = event.walk) {
        sounds.add_hops(timeline_.hops, count_of(timeline_.path) - 1);
        if (walk->climbed() || walk->slid()) {
            sounds.add(timeline_.jump.start, {walk->climbed() ? sound::Effect::climb : sound::Effect::slide,
                                              timeline_.jump.length});
        }
    }
    return timeline_.end();
}

std::vector<Walk> SnakesScene::answers() const {
    return move_waits() ? std::vector{last_event()->walk.value()} : game().choices();
}

void SnakesScene::answer(int square) {
    std::vector<Walk> walks = answers();
    // Staying has its own button, or an Enter too many on the token's square would give up the move.
    std::erase_if(walks, [](const Walk& walk) { return !walk.moved(); });
    const auto right = std::ranges::find(walks, square, &Walk::landed);
    if (right == walks.end()) {
        count_towards(square, walks);
    } else if (move_waits()) {
        session().count_out();
        count_along_.reset();
        announce(move_in_words());
        play_out_until(plan(*last_event(), {}));
    } else {
        play(Pick{right->steps});
    }
}

/// A square on the way is the child's own counting. Any other asks for help.
void SnakesScene::count_towards(int square, const std::vector<Walk>& walks) {
    const int goal = game().rules().board.squares();
    Soundtrack& sounds = new_soundtrack();
    if (count_along_ || !finger_.follow(square, walks, goal, sounds, now())) {
        count_along_.emplace(walks, goal, now(), paced(1));
        count_along_->count_aloud(sounds);
        const auto landings = mapped(walks, [](const Walk& walk) { return walk.landed; });
        stage().say(tr("Good try! Count along to {0}.", words::listing(landings)));
    }
    make_due_sound();
}

Offers SnakesScene::offers() {
    Offers offers{.game = game(),
                  .pick = [this](const Walk& walk) { play(Pick{walk.steps}); },
                  .enabled = person_plays(),
                  .hint = hint()};
    for (const Walk& walk : game().choices()) {
        if (phase() == Phase::choice || (phase() == Phase::count && !walk.moved())) {
            offers.walks.push_back(walk);
        }
    }
    return offers;
}

bool SnakesScene::key(const ui::KeyPressed& input) {
    const Offers open = offers();
    const int index = input.character - '1';
    if (input.key == ui::Key::character && open.enabled && index >= 0 && index < std::ssize(open.walks)) {
        open.pick(nth(open.walks, index));
        return true;
    }
    return TableScene::key(input);
}

Gauges SnakesScene::gauges(Seconds at) {
    // Once it is won, nobody needs telling that they have no chance.
    if (!shows_odds() || !shown().places().empty()) {
        return {};
    }
    if (game().players() == 1) {
        const auto* solver = odds();
        return {tr("Expected turns to go"),
                {solver != nullptr ? Gauge{words::amount(lone_turns_to_go(*solver, shown()))} : Gauge{}}};
    }
    return win_gauges(at);
}

bool SnakesScene::has_advice() const {
    return !watched() && info().has_choices(match().setup().rules) &&
           !std::ranges::all_of(match().setup().seats, &Seat::is_computer);
}

bool SnakesScene::person_chooses() const {
    return !playing_out() && !game().choices().empty() && !match().computer_to_move();
}

std::optional<Walk> SnakesScene::hint() const {
    const auto* solver = advice().hinted ? odds() : nullptr;
    return solver != nullptr ? std::optional(solver->rank(game()).front().walk) : std::nullopt;
}

std::string SnakesScene::badge() const {
    if (watched() || seat(shown().to_move()).is_computer()) {
        return tr("Playing");
    }
    return rolls_again() ? tr("Roll again") : tr("Your turn");
}

Story SnakesScene::story(const std::vector<std::string>& names) const {
    const Event* event = last_event();
    const int player = event != nullptr ? event->player : game().to_move();
    const Seat& who = seat(player);
    const std::string& name = nth(names, player);
    if (event == nullptr) {
        return {who, tr("{0} goes first.", name)};
    }
    if (timeline_.tumble.running(now())) {
        return {who, tr("{0} is rolling…", name)};
    }
    const std::string faces = words::addition(event->roll.faces());
    const std::string rolled = tr("{0} rolled {1}.", name, faces);
    if (advice().hinted && !count_along_) {
        return {who, hint_in_words()};
    }
    if (phase() == Phase::count) {
        if (count_along_) {
            return {who, tr("Good try! Count along."), {tr("Then pick a gold number.")}};
        }
        return {
            who, rolled, {move_waits() ? tr("Where will you land?") : tr("Count one die, or the total.")}};
    }
    if (phase() == Phase::choice) {
        return {who, person_plays() ? tr("{0}, pick a move!", name) : tr("{0} is choosing…", name)};
    }
    if (timeline_.jump.running(now())) {
        return {who, rolled,
                counts_alone(player) && !timeline_.held ? std::vector{tr("Well counted!")}
                                                        : std::vector<std::string>{}};
    }
    return {who, snakes::story(*event, name), snakes::sequels(*event, game().rules(), names)};
}

} // namespace pegs::snakes
