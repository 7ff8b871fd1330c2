#pragma once

#include "rules/elimination/pegboard.hpp"

namespace pegs::elimination {

/// What one move did.
struct Event {
    int player = 0;
    int round = 1;
    bool fresh = false; ///< It was the first roll at this board.
    Move move;
    Pegboard board;               ///< As the move left it.
    std::vector<int> knocked_out; ///< By the end of the round, if the move ended one.
};

/// A game of Elimination: in each round every player who is still in plays a fresh board to its end.
class Game {
public:
    using Rules = elimination::Rules;
    using Event = elimination::Event;
    static constexpr int usual_players = 1;

    Game(const Rules& rules, int players, int first = 0);

    const Rules& rules() const { return board_.rules(); }
    int players() const { return count_of(cards_); }
    /// One player and one round, when the aim is to win and not to score.
    bool solitaire() const { return players() == 1 && rules().rounds == 1; }
    /// The board on the table. A finished one stays there until the next player rolls.
    const Pegboard& board() const { return board_; }
    /// The board that the next move is made on.
    Pegboard next_board() const { return between_boards() ? Pegboard(rules()) : board_; }
    bool between_boards() const { return board_.finished() && !over(); }
    /// Once the game is over, these two stay at its last board. Rounds count from 1.
    int to_move() const { return to_move_; }
    int round() const { return round_; }
    /// How many play before this player in a round in which all do.
    int order_of(int player) const { return (player + players() - first_) % players(); }

    int boards_played(int player) const { return count_of(nth(cards_, player).scores); }
    /// Nothing until that board is finished.
    std::optional<Score> score(int player, int round) const;
    Score total(int player) const { return nth(cards_, player).total; }
    std::vector<Score> totals() const { return mapped(cards_, &Card::total); }
    bool is_out(int player) const { return nth(cards_, player).out; }
    /// The seats that have been knocked out, in rising order.
    std::vector<int> out() const;
    bool over() const { return over_; }
    /// Whoever has won by pegging every hole, under `shut_wins`.
    std::optional<int> outright_winner() const;
    /// From 1, and shared by equals. An outright winner is first, then come those who have lasted longest,
    /// by their totals, and last any who have not had a board.
    int place(int player) const;
    /// All who are placed first. A lone player must clear every board, or else win outright.
    std::vector<int> winners() const;

    std::vector<Dice> dice_on_offer() const;
    /// The holes that would take a peg, even one that leads nowhere.
    std::vector<int> picks() const;
    std::optional<Refusal> check(const Move& move) const;
    Event apply(const Move& move);

private:
    /// One player's line of the scoresheet.
    struct Card {
        std::vector<Score> scores; ///< By round.
        Score total = 0;
        bool out = false;
    };

    /// The first who is still in, from this far along the order of play.
    std::optional<int> next_in(int order) const;
    /// Returns who is knocked out.
    std::vector<int> score_board();

    int first_;
    int to_move_;
    int round_ = 1;
    bool over_ = false;
    Pegboard board_;
    std::vector<Card> cards_;
};

static_assert(DiceGame<Game>);

} // namespace pegs::elimination
