#include "rules/snakes/game.hpp"

#include "rules/snakes/obstacle.hpp"

namespace pegs::snakes {

Game::Game(Rules rules, int players, int first) : rules_(std::move(rules)), to_move_(first) {
    require_starter(players, first);
    if (find_obstacle(rules_)) {
        throw Unplayable();
    }
    squares_.assign(to_size(players), rules_.start);
    turns_.resize(squares_.size());
}

std::vector<Dice> Game::dice_on_offer() const {
    return over() || !choices_.empty() ? std::vector<Dice>{} : std::vector{rules_.dice};
}

std::optional<Refusal> Game::check(const Move& move) const {
    if (over()) {
        return Refusal::game_over;
    }
    if (const auto* roll = std::get_if<Roll>(&move)) {
        if (!choices_.empty()) {
            return Refusal::pick_due;
        }
        return roll->could_come_from(rules_.dice) ? std::nullopt : std::optional(Refusal::wrong_dice);
    }
    if (choices_.empty()) {
        return Refusal::no_roll;
    }
    if (std::ranges::count(choices_, std::get<Pick>(move).number, &Walk::steps) == 0) {
        return Refusal::outside;
    }
    return std::nullopt;
}

Event Game::apply(const Move& move) {
    throw_if(check(move));
    if (const auto* pick = std::get_if<Pick>(&move)) {
        return take(*std::ranges::find(choices_, pick->number, &Walk::steps), true);
    }
    offer(std::get<Roll>(move));
    return choices_.size() == 1 ? take(choices_.front(), false) : Event{.player = to_move_, .roll = roll_};
}

void Game::offer(const Roll& roll) {
    roll_ = roll;
    for (const Stride stride : strides(rules_, roll)) {
        const Walk way = walk(rules_, nth(squares_, to_move_), earlier_rolls_, stride);
        if (std::ranges::count(choices_, way.landed, &Walk::landed) == 0) {
            choices_.push_back(way);
        }
    }
}

Event Game::take(Walk way, bool picked) {
    choices_.clear();
    Event event{.player = to_move_, .roll = roll_, .picked = picked, .walk = way};
    for (int other = 0; other < players(); ++other) {
        if (other != to_move_ && bumps(rules_, way, nth(squares_, other))) {
            nth(squares_, other) = rules_.start;
            event.bumped.push_back(other);
        }
    }
    nth(squares_, to_move_) = way.to;
    if (is_home(to_move_)) {
        places_.push_back(to_move_);
        event.place = count_of(places_);
    }
    event.again = way.again && event.place == 0;
    earlier_rolls_ = event.again ? earlier_rolls_ + 1 : 0;
    nth(turns_, to_move_) += event.again ? 0 : 1;
    if (!event.again && !over()) {
        do {
            to_move_ = (to_move_ + 1) % players();
        } while (is_home(to_move_));
    }
    return event;
}

std::string Game::positions_text() const {
    std::string text;
    for (int player = 0; player < players(); ++player) {
        text +=
            (player == 0 ? "" : " ") + std::to_string(player) + ':' + std::to_string(nth(squares_, player));
    }
    return text;
}

} // namespace pegs::snakes
