#include "rules/elimination/game.hpp"

namespace pegs::elimination {

Game::Game(const Rules& rules, int players) : board_(rules) {
    if (players != 1) {
        throw std::invalid_argument("Elimination is for one player");
    }
}

std::vector<int> Game::winners() const {
    return board_.status() == Status::won ? std::vector{0} : std::vector<int>{};
}

std::vector<Dice> Game::dice_on_offer() const {
    return board_.status() == Status::roll ? dice_for(rules(), board_.open()) : std::vector<Dice>{};
}

std::vector<int> Game::picks() const {
    std::vector<int> holes = board_.open().list();
    std::erase_if(holes, [this](int hole) { return check(Pick{hole}).has_value(); });
    return holes;
}

Event Game::apply(const Move& move) {
    board_.apply(move);
    return {to_move(), move, board_};
}

} // namespace pegs::elimination
