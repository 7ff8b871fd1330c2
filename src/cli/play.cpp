#include "cli/play.hpp"

#include "cli/command_line.hpp"
#include "cli/typed_moves.hpp"
#include "match/bot.hpp"
#include "words/transcript.hpp"
#include "words/translate.hpp"

#include <iostream>

namespace pegs::cli {
namespace {

template <DiceGame Game>
void play_match(const Setup<Game>& setup, const DiceCup& cup, bool by_computer) {
    Match<Game> match(setup, cup);
    const auto solver =
        by_computer ? std::make_unique<Odds<Game>>(setup.rules, match.game().players()) : nullptr;
    print(words::transcript::opening(match.game()));
    while (!match.game().over()) {
        const std::vector<Move> moves =
            by_computer ? std::vector{computer_move(match, Brain::perfect, solver.get()).value()}
                        : ask_for_moves(match);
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

void play(Table& table, bool by_computer) {
    fetch_board(table);
    require_playable(table);
    const DiceCup cup = table.cup();
    if (!table.seed) {
        std::cerr << words::tr("Seed: {0}", cup.seed) << '\n';
    }
    with_game(table.game.value_or(GameKind::snakes),
              [&]<class Game>() { play_match(table.setup<Game>(), cup, by_computer); });
}

} // namespace pegs::cli
