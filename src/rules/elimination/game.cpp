#include "rules/elimination/game.hpp"

namespace pegs::elimination {

Game::Game(const Rules& rules, int players, int first) : players_(players), first_(first), board_(rules) {
    require_starter(players, first);
}

std::optional<Score> Game::score(int player, int round) const {
    const int place = (round - 1) * players_ + order_of(player);
    return place < std::ssize(scores_) ? std::optional(nth(scores_, place)) : std::nullopt;
}

Score Game::total(int player) const {
    Score sum = 0;
    for (int place = order_of(player); place < std::ssize(scores_); place += players_) {
        sum += nth(scores_, place);
    }
    return sum;
}

std::vector<Score> Game::totals() const {
    return tabulated(players_, [this](int player) { return total(player); });
}

std::vector<int> Game::winners() const {
    if (!over()) {
        return {};
    }
    std::vector<int> best;
    Score lowest = players_ == 1 ? 0 : total(0);
    for (int player = 0; player < players_; ++player) {
        if (total(player) < lowest) {
            lowest = total(player);
            best.clear();
        }
        if (total(player) == lowest) {
            best.push_back(player);
        }
    }
    return best;
}

std::vector<Dice> Game::dice_on_offer() const {
    const Pegboard next = next_board();
    return next.status() == Status::roll ? dice_for(rules(), next.open()) : std::vector<Dice>{};
}

std::vector<int> Game::picks() const {
    std::vector<int> holes = board_.open().list();
    std::erase_if(holes, [this](int hole) { return check(Pick{hole}).has_value(); });
    return holes;
}

std::optional<Refusal> Game::check(const Move& move) const {
    return std::holds_alternative<Roll>(move) ? next_board().check(move) : board_.check(move);
}

Event Game::apply(const Move& move) {
    throw_if(check(move));
    board_ = next_board();
    const bool fresh = board_.roll().count() == 0;
    board_.apply(move);
    Event event{to_move(), round(), fresh, move, board_};
    if (board_.finished()) {
        scores_.push_back(board_.score());
    }
    return event;
}

} // namespace pegs::elimination
