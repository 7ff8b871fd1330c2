#include "cli/shared_flags.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "cli/rule_flags.hpp"
#include "console/flag_values.hpp"

#include <limits>

namespace pegs {
namespace {

void seat_players(GameFlags& given, int players) {
    for (const GameKind game : all_games) {
        if (given.may_be(game)) {
            with_game(game, [&]<class Game>() { given.edit<Game>().seats = plain_seats(players); });
        }
    }
}

/// Every handful that the games in question might throw.
std::vector<Dice> dice_in_force(const GameFlags& given) {
    std::vector<Dice> dice;
    if (given.may_be(GameKind::elimination)) {
        dice = elimination::dice_for(given.setup<elimination::Game>().rules, elimination::Holes{1});
    }
    if (given.may_be(GameKind::snakes)) {
        dice.insert(dice.begin(), given.setup<snakes::Game>().rules.dice);
    }
    return dice;
}

std::string rolls_advice(Dice dice) {
    Roll highest;
    Roll lowest;
    for (int die = 0; die < dice.count; ++die) {
        highest.add(dice.sides);
        lowest.add(1);
    }
    return tr_n("Give rolls like {1},{2}, each with {0} face from 1 to {3}.",
                "Give rolls like {1},{2}, each with {0} faces from 1 to {3}.", dice.count, to_text(highest),
                to_text(lowest), dice.sides);
}

std::vector<Roll> read_rolls(std::string_view text, const std::vector<Dice>& dice) {
    std::vector<Roll> rolls;
    for (const std::string_view piece : split(text, ",")) {
        const auto roll = parse_roll(piece);
        if (!roll || std::ranges::none_of(dice, [&](Dice some) { return roll->could_come_from(some); })) {
            throw BadValue(rolls_advice(dice.front()));
        }
        rolls.push_back(*roll);
    }
    return rolls;
}

std::filesystem::path read_folder(std::string_view text) {
    if (text.empty()) {
        throw BadValue(tr("Give the path of a folder."));
    }
    return text;
}

} // namespace

Flag game_argument(GameFlags& given, std::string help, bool required) {
    std::vector<std::string_view> ids(all_games.size());
    std::ranges::transform(all_games, ids.begin(), id_of);
    const auto read = [&given, ids](std::string_view text) {
        given.game = all_games.at(read_choice(text, ids));
    };
    return {"game", join({ids.begin(), ids.end()}, "|"), std::move(help), read, required};
}

std::vector<Flag> shared_flags(GameFlags& given, int most_players) {
    const std::vector<Flag> after_the_rules{
        {"--players", "N", tr("How many play, 1 to {0} (default 2, or 1 in Elimination)", most_players),
         [&given, most_players](std::string_view text) {
             seat_players(given, read_whole(text, 1, most_players));
         }},
        {"--seed", "N", tr("The same seed always gives the same rolls (default random)"),
         [&given](std::string_view text) {
             given.seed = read_whole<Seed>(text, 0, std::numeric_limits<Seed>::max());
         }},
        {"--rolls", "6+6,5+3", tr("The first rolls, face by face; the seed's later ones follow"),
         [&given](std::string_view text) { given.rolls = read_rolls(text, dice_in_force(given)); }},
        {"--data-dir", "DIR", tr("Where settings and boards are kept"),
         [&given](std::string_view text) { given.data_dir = read_folder(text); }},
    };
    return together({{preset_flag(given)}, snakes_flags(given), elimination_flags(given), after_the_rules});
}

} // namespace pegs
