#include "cli/table_flags.hpp"

#include "cli/flag_values.hpp"
#include "words/translate.hpp"

#include <limits>

namespace pegs::cli {
namespace {

int read_players(std::string_view text, std::optional<GameKind> game, int most) {
    if (game == GameKind::elimination && parse_whole<int>(text) != 1) {
        throw BadValue(words::tr("Elimination is for 1 player."));
    }
    return read_whole(text, 1, most);
}

Seed read_seed(std::string_view text) {
    if (const auto seed = parse_whole<Seed>(text)) {
        return *seed;
    }
    throw BadValue(words::tr("Give a whole number from {0} to {1}.", 0, std::numeric_limits<Seed>::max()));
}

std::vector<Roll> read_rolls(std::string_view text, Dice dice) {
    std::vector<Roll> rolls;
    for (const std::string_view piece : split(text, ",")) {
        const auto roll = parse_roll(piece);
        if (!roll || !roll->could_come_from(dice)) {
            throw BadValue(words::tr("Give rolls like 6+6,5+3, each with {0} faces from 1 to {1}.",
                                     dice.count, dice.sides));
        }
        rolls.push_back(*roll);
    }
    return rolls;
}

} // namespace

Flag game_argument(Table& table, std::string help, bool required) {
    const auto read = [&table](std::string_view text) {
        table.game = static_cast<GameKind>(read_choice(text, {"snakes", "elimination"}));
    };
    return {"game", "snakes|elimination", std::move(help), read, required};
}

std::vector<Flag> table_flags(Table& table, int most_players) {
    return {
        {"--players", "N", words::tr("How many play Snakes and Ladders, 1 to {0} (default 2)", most_players),
         [&table, most_players](std::string_view text) {
             table.players = read_players(text, table.game, most_players);
         }},
        {"--seed", "N", words::tr("The same seed always gives the same rolls (default random)"),
         [&table](std::string_view text) { table.seed = read_seed(text); }},
        {"--rolls", "6+6,5+3", words::tr("The first rolls, face by face; the seed's later ones follow"),
         [&table](std::string_view text) { table.rolls = read_rolls(text, Dice{}); }},
    };
}

} // namespace pegs::cli
