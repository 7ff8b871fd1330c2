#include "cli/play.hpp"

#include "cli/typed_moves.hpp"
#include "match/bot.hpp"
#include "words/transcript.hpp"
#include "words/translate.hpp"

#include <iostream>

namespace pegs::cli {
namespace {

template <DiceGame Game>
void play_match(int players, const DiceCup& cup, bool by_computer) {
    Match<Game> match({.seats = plain_seats(players)}, cup);
    print(words::transcript::opening(match.game()));
    while (!match.game().over()) {
        const std::vector<Move> moves =
            by_computer ? std::vector{computer_move(match)} : ask_for_moves(match);
        if (moves.empty()) {
            return;
        }
        for (const Move& move : moves) {
            const auto event = match.play(move);
            print(words::transcript::entry(event, match.game()));
        }
    }
}

} // namespace

void play(const Table& table, bool by_computer) {
    const DiceCup cup = table.cup();
    if (!table.seed) {
        std::cerr << words::tr("Seed: {0}", cup.seed) << '\n';
    }
    if (table.game == GameKind::snakes) {
        play_match<snakes::Game>(table.players.value_or(2), cup, by_computer);
    } else {
        play_match<elimination::Game>(table.players.value_or(1), cup, by_computer);
    }
}

} // namespace pegs::cli
