#pragma once

#include "rules/elimination/pegboard.hpp"

namespace pegs::elimination {

/// What one move did.
struct Event {
    int player = 0;
    int round = 1;
    bool fresh = false; ///< It was the first roll at this board.
    Move move;
    Pegboard board; ///< As the move left it.
};

/// A game of Elimination: in each round every player plays a fresh board to its end.
class Game {
public:
    using Rules = elimination::Rules;
    using Event = elimination::Event;
    static constexpr int usual_players = 1;

    Game(const Rules& rules, int players, int first = 0);

    const Rules& rules() const { return board_.rules(); }
    int players() const { return players_; }
    /// One player and one round, when the aim is to win and not to score.
    bool solitaire() const { return players_ == 1 && rules().rounds == 1; }
    /// The board on the table. A finished one stays there until the next player rolls.
    const Pegboard& board() const { return board_; }
    /// The board that the next move is made on.
    Pegboard next_board() const { return between_boards() ? Pegboard(rules()) : board_; }
    bool between_boards() const { return board_.finished() && !over(); }
    /// Once the game is over, these two stay at its last board. Rounds count from 1.
    int to_move() const { return (first_ + boards_before()) % players_; }
    int round() const { return boards_before() / players_ + 1; }

    /// How many boards a player has still to play, not counting the one that the next move is made on.
    int boards_to_come(int player) const {
        return rules().rounds - round() + (order_of(player) > order_of(to_move()) ? 1 : 0);
    }

    /// Nothing until that board is finished.
    std::optional<Score> score(int player, int round) const;
    Score total(int player) const;
    std::vector<Score> totals() const;
    bool over() const { return std::ssize(scores_) == players_ * rules().rounds; }
    /// All who share the lowest total. A lone player must clear every board.
    std::vector<int> winners() const;

    std::vector<Dice> dice_on_offer() const;
    /// The holes that would take a peg, even one that leads nowhere.
    std::vector<int> picks() const;
    std::optional<Refusal> check(const Move& move) const;
    Event apply(const Move& move);

private:
    int boards_before() const { return count_of(scores_) - (over() ? 1 : 0); }
    /// How many play before this player in each round.
    int order_of(int player) const { return (player + players_ - first_) % players_; }

    int players_;
    int first_;
    Pegboard board_;
    std::vector<Score> scores_; ///< In the order played.
};

static_assert(DiceGame<Game>);

} // namespace pegs::elimination
