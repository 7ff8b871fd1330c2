#include "cli/rule_flags.hpp"

#include "cli/flag_values.hpp"
#include "words/house_rules.hpp"
#include "words/strings.hpp"

namespace pegs::cli {
namespace {

using Values = std::vector<std::string>;

/// More values than this are a run of numbers or of dice, and are told by its ends.
constexpr std::size_t most_values_listed = 4;

std::string what_is_accepted(const std::string& id, const Values& values) {
    if (id == "dice") {
        return words::tr("Give 1 to {0} dice of {1} to {2} sides, like 2d6.", Dice::most, Dice::fewest_sides,
                         Dice::most_sides);
    }
    return values.size() > most_values_listed
               ? words::tr("Give a whole number from {0} to {1}.", values.front(), values.back())
               : words::tr("Give one of these: {0}.", words::join(values, ", "));
}

std::string value_hint(const Values& values) {
    return values.size() > most_values_listed ? values.front() + ".." + values.back()
                                              : words::join(values, "|");
}

template <class Rules>
std::string rule_help(const HouseRule<Rules>& rule) {
    if (rule.is_switch()) {
        return words::explanation(rule.id, "on");
    }
    std::string help = words::tr("{0} (default {1})", words::rule_title(rule.id), rule.value(Rules{}));
    if (rule.values.size() > most_values_listed) {
        return help + '\n' + what_is_accepted(rule.id, rule.values);
    }
    for (const std::string& value : rule.values) {
        help += '\n' + words::tr("{0}: {1}", value, words::explanation(rule.id, value));
    }
    return help;
}

template <DiceGame Game>
void add_house_rules(std::vector<Flag>& flags, Table& table) {
    for (const auto& rule : house_rules<typename Game::Rules>()) {
        const auto read = [&table, &rule](std::string_view text) {
            if (!rule.set_to(table.edit<Game>().rules, rule.is_switch() ? "on" : words::lower_case(text))) {
                throw BadValue(what_is_accepted(rule.id, rule.values));
            }
        };
        flags.push_back(
            {"--" + rule.id, rule.is_switch() ? "" : value_hint(rule.values), rule_help(rule), read});
    }
}

template <DiceGame Game>
std::string preset_ids() {
    Values ids;
    ids.reserve(presets<typename Game::Rules>().size());
    for (const auto& preset : presets<typename Game::Rules>()) {
        ids.push_back(preset.id);
    }
    return words::tr("{0}: {1}", words::game_title(kind_of<Game>), words::join(ids, ", "));
}

/// Returns whether the game is in question and has such a preset.
template <DiceGame Game>
bool take_preset(Table& table, const std::string& id) {
    for (const auto& preset : presets<typename Game::Rules>()) {
        if (preset.id == id && table.may_be(kind_of<Game>)) {
            table.edit<Game>().rules = preset.rules;
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Flag> only_for(GameKind game, const Table& table, std::vector<Flag> flags) {
    for (Flag& flag : flags) {
        flag.group = words::game_title(game);
        flag.read = [&table, game, read = flag.read](std::string_view text) {
            if (!table.may_be(game)) {
                throw BadValue(words::tr("This flag is only for {0}.", words::game_title(game)));
            }
            read(text);
        };
    }
    return flags;
}

Flag preset_flag(Table& table) {
    const Values choices{preset_ids<snakes::Game>(), preset_ids<elimination::Game>()};
    const auto read = [&table, choices](std::string_view text) {
        std::string id = words::lower_case(text);
        std::ranges::replace(id, ' ', '-');
        const bool for_snakes = take_preset<snakes::Game>(table, id);
        if (!take_preset<elimination::Game>(table, id) && !for_snakes) {
            throw BadValue(words::tr("Give one of the game's presets ({0}).", words::join(choices, "; ")));
        }
    };
    return {"--preset", "NAME",
            words::tr("A well-known set of rules, which single flags override") + '\n' +
                words::join(choices, "\n"),
            read};
}

std::vector<Flag> snakes_flags(Table& table) {
    using snakes::Board;
    const auto read_board = [&table](std::string_view text) {
        if (table.board) {
            throw BadValue(words::tr("Name only one board."));
        }
        table.board = read_board_name(text);
    };
    std::vector<Flag> flags{
        {"--board", "BOARD",
         words::tr("Built in ({0}), a file, or a board in the data folder", built_in_board_ids()),
         read_board},
        {"--squares", "N", words::tr("The size of a board whose file states none (default 100)"),
         [&table](std::string_view text) {
             table.squares = read_whole(text, Board::fewest_squares, Board::most_squares);
         }},
    };
    add_house_rules<snakes::Game>(flags, table);
    return only_for(GameKind::snakes, table, std::move(flags));
}

std::vector<Flag> elimination_flags(Table& table) {
    std::vector<Flag> flags;
    add_house_rules<elimination::Game>(flags, table);
    return only_for(GameKind::elimination, table, std::move(flags));
}

std::string read_board_name(std::string_view text) {
    if (text.empty()) {
        throw BadValue(words::tr("Give a board file, or one of these: {0}.", built_in_board_ids()));
    }
    return std::string(text);
}

} // namespace pegs::cli
