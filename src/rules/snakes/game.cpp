#include "rules/snakes/game.hpp"

namespace pegs::snakes {

Game::Game(Rules rules, int players) : rules_(std::move(rules)) {
    if (players < 1) {
        throw std::invalid_argument("a game needs a player");
    }
    squares_.assign(players, rules_.start);
}

std::vector<int> Game::winners() const {
    return over() ? std::vector{to_move_} : std::vector<int>{};
}

std::vector<Dice> Game::dice_on_offer() const {
    return over() ? std::vector<Dice>{} : std::vector{rules_.dice};
}

std::optional<Refusal> Game::check(const Move& move) const {
    if (over()) {
        return Refusal::game_over;
    }
    const auto* roll = std::get_if<Roll>(&move);
    if (roll == nullptr) {
        return Refusal::no_roll;
    }
    if (!roll->could_come_from(rules_.dice)) {
        return Refusal::wrong_dice;
    }
    return std::nullopt;
}

Event Game::apply(const Move& move) {
    if (const auto refusal = check(move)) {
        throw IllegalMove(*refusal);
    }
    Event event{.player = to_move_, .roll = std::get<Roll>(move)};
    event.walk = walk(rules_, squares_[to_move_], event.roll.total());
    squares_[to_move_] = event.walk.to;
    event.won = over();
    event.again = !event.won && earns_another_roll(rules_, event.roll);
    if (!event.won && !event.again) {
        end_turn();
    }
    return event;
}

void Game::end_turn() {
    to_move_ = (to_move_ + 1) % players();
    round_ += to_move_ == 0 ? 1 : 0;
}

std::string Game::positions_text() const {
    std::string text;
    for (int player = 0; player < players(); ++player) {
        text += (player == 0 ? "" : " ") + std::to_string(player) + ':' + std::to_string(squares_[player]);
    }
    return text;
}

} // namespace pegs::snakes
