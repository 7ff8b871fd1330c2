#include "rules/elimination/game.hpp"

#include <tuple>

namespace pegs::elimination {

Game::Game(const Rules& rules, int players, int first) : first_(first), to_move_(first), board_(rules) {
    require_starter(players, first);
    if (players < fewest_players(rules)) {
        throw std::invalid_argument("a knockout needs two players");
    }
    cards_.resize(to_size(players));
}

std::optional<Score> Game::score(int player, int round) const {
    return round <= boards_played(player) ? std::optional(nth(nth(cards_, player).scores, round - 1))
                                          : std::nullopt;
}

std::vector<int> Game::out() const {
    std::vector<int> seats = tabulated(players(), std::identity());
    std::erase_if(seats, [this](int player) { return !is_out(player); });
    return seats;
}

std::optional<int> Game::outright_winner() const {
    return board_.finished() && wins_outright(rules(), board_.score()) ? std::optional(to_move_)
                                                                       : std::nullopt;
}

int Game::place(int player) const {
    const auto standing = [this](int seat) {
        return std::tuple(outright_winner() != seat, boards_played(seat) == 0, is_out(seat),
                          is_out(seat) ? -boards_played(seat) : 0, total(seat));
    };
    int place = 1;
    for (int other = 0; other < players(); ++other) {
        place += standing(other) < standing(player) ? 1 : 0;
    }
    return place;
}

std::vector<int> Game::winners() const {
    if (!over() || (players() == 1 && total(0) > 0 && !outright_winner())) {
        return {};
    }
    std::vector<int> seats = tabulated(players(), std::identity());
    std::erase_if(seats, [this](int player) { return place(player) > 1; });
    return seats;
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
        event.knocked_out = score_board();
    }
    return event;
}

std::optional<int> Game::next_in(int order) const {
    for (; order < players(); ++order) {
        if (const int player = (first_ + order) % players(); !is_out(player)) {
            return player;
        }
    }
    return std::nullopt;
}

std::vector<int> Game::score_board() {
    Card& own = nth(cards_, to_move_);
    own.total += own.scores.emplace_back(board_.score());
    over_ = outright_winner().has_value();
    const bool round_ends = !over_ && !next_in(order_of(to_move_) + 1);
    std::vector<int> knocked_out;
    if (round_ends) {
        for (int player = 0; player < players(); ++player) {
            if (!is_out(player) && knocks_out(rules(), total(player))) {
                nth(cards_, player).out = true;
                knocked_out.push_back(player);
            }
        }
        over_ = rules().knockout > 0 ? players() - count_of(out()) <= 1 : round_ == rules().rounds;
    }
    if (!over_) {
        round_ += round_ends ? 1 : 0;
        to_move_ = next_in(round_ends ? 0 : order_of(to_move_) + 1).value_or(first_);
    }
    return knocked_out;
}

} // namespace pegs::elimination
