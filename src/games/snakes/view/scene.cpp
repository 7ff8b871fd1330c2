#include "games/snakes/view/scene.hpp"

#include "shell/app.hpp"

#include <utility>

namespace pegs::snakes {

SnakesScene::SnakesScene(App& app, Match<Game>& match)
    : TableScene(app, match), board_(match.game().rules()), before_(match.game()) {
    if (const auto& event = match.last_event();
        app.games().count_is_owed() && event && needs_counting(*event)) {
        before_ = match.taken_back_to(match.moves().size() - 1).game();
        uncounted_ = event;
        plan({.player = event->player, .roll = event->roll}, {});
    }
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

bool SnakesScene::counts_alone(int player) const {
    return match().setup().aids.count_yourself && !seat(player).is_computer();
}

bool SnakesScene::needs_counting(const Event& event) const {
    return !event.picked && counts_alone(event.player) && event.walk && event.walk->moved();
}

Seconds SnakesScene::show(const Event& event, const Game& before) {
    constexpr Seconds time_to_read = 0.25;
    before_ = before;
    finger_ = {};
    count_along_.reset();
    advice().hinted = false;
    if (event.picked) {
        return plan(event, {});
    }
    if (needs_counting(event)) {
        uncounted_ = event;
        return plan({.player = event.player, .roll = event.roll}, {.tumble = tumble_of(event.player)});
    }
    return plan(event,
                {tumble_of(event.player), seat(event.player).is_computer() ? computer_pause : time_to_read});
}

Seconds SnakesScene::plan(const Event& event, Prelude prelude) {
    timeline_ = plan_timeline(event, game().rules().board.squares(), now(), paced(1), prelude);
    Soundtrack& sounds = new_soundtrack();
    if (prelude.tumble > 0) {
        sounds.add(now(), {sound::Effect::dice, timeline_.tumble.length});
    }
    if (const std::optional<Walk>& walk = event.walk) {
        sounds.add_hops(timeline_.hops, static_cast<int>(timeline_.path.size()) - 1);
        if (walk->climbed() || walk->slid()) {
            sounds.add(timeline_.jump.start, {walk->climbed() ? sound::Effect::ladder : sound::Effect::snake,
                                              timeline_.jump.length});
        }
    }
    return timeline_.end();
}

std::vector<Walk> SnakesScene::answers() const {
    return uncounted_ && uncounted_->walk ? std::vector{*uncounted_->walk} : game().choices();
}

void SnakesScene::answer(int square) {
    std::vector<Walk> walks = answers();
    // Staying has its own button, or an Enter too many on the token's square would give up the move.
    std::erase_if(walks, [](const Walk& walk) { return !walk.moved(); });
    const auto right = std::ranges::find(walks, square, &Walk::landed);
    if (right == walks.end()) {
        count_towards(square, walks);
    } else if (const std::optional<Event> event = std::exchange(uncounted_, std::nullopt)) {
        count_along_.reset();
        play_out_until(plan(*event, {}));
        if (!game().over()) {
            app().keep(GameKind::snakes);
        }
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
        open.pick(open.walks[index]);
        return true;
    }
    if (input.key == ui::Key::character && input.character == 'h' && person_chooses()) {
        advice().hinted = true;
        return true;
    }
    return TableScene::key(input);
}

void SnakesScene::stray_click(Point at, Size page) {
    if (layout(page).tray.contains(at)) {
        roll();
    }
}

} // namespace pegs::snakes
