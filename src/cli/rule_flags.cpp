#include "cli/rule_flags.hpp"

#include "base/strings.hpp"
#include "console/flag_values.hpp"
#include "engine/words/house_rules.hpp"

namespace pegs {
namespace {

using Values = std::vector<std::string>;

/// More values than this are a run of numbers or of dice, and are told by its ends.
constexpr std::size_t most_values_listed = 4;

std::string what_is_accepted(const std::string& id, const Values& values) {
    if (id == "dice") {
        return tr("Give 1 to {0} dice of {1} to {2} sides, like 2d6.", Dice::most, Dice::fewest_sides,
                  Dice::most_sides);
    }
    return values.size() > most_values_listed
               ? tr("Give a whole number from {0} to {1}.", values.front(), values.back())
               : tr("Give one of these: {0}.", join(values, ", "));
}

std::string value_hint(const Values& values) {
    return values.size() > most_values_listed ? values.front() + ".." + values.back() : join(values, "|");
}

template <class Rules>
std::string rule_help(const HouseRule<Rules>& rule) {
    if (rule.is_switch()) {
        return words::explanation(rule.id, "on");
    }
    std::string help = tr("{0} (default {1})", words::rule_title(rule.id), rule.value(Rules{}));
    if (rule.values.size() > most_values_listed) {
        return help + '\n' + what_is_accepted(rule.id, rule.values);
    }
    for (const std::string& value : rule.values) {
        help += '\n' + tr("{0}: {1}", value, words::explanation(rule.id, value));
    }
    return help;
}

template <DiceGame Game>
void add_house_rules(std::vector<Flag>& flags, GameFlags& given) {
    for (const auto& rule : house_rules<typename Game::Rules>()) {
        const auto read = [&given, &rule](std::string_view text) {
            if (!rule.set_to(given.edit<Game>().rules, rule.is_switch() ? "on" : lower_case(text))) {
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
    return tr("{0}: {1}", words::game_title(kind_of<Game>), join(ids, ", "));
}

/// Returns whether the game is in question and has such a preset.
template <DiceGame Game>
bool take_preset(GameFlags& given, const std::string& id) {
    for (const auto& preset : presets<typename Game::Rules>()) {
        if (preset.id == id && given.may_be(kind_of<Game>)) {
            given.edit<Game>().rules = preset.rules;
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Flag> only_for(GameKind game, const GameFlags& given, std::vector<Flag> flags) {
    for (Flag& flag : flags) {
        flag.group = words::game_title(game);
        flag.read = [&given, game, read = flag.read](std::string_view text) {
            if (!given.may_be(game)) {
                throw BadValue(tr("This flag is only for {0}.", words::game_title(game)));
            }
            read(text);
        };
    }
    return flags;
}

Flag preset_flag(GameFlags& given) {
    const Values choices{preset_ids<snakes::Game>(), preset_ids<elimination::Game>()};
    const auto read = [&given, choices](std::string_view text) {
        std::string id = lower_case(text);
        std::ranges::replace(id, ' ', '-');
        const bool for_snakes = take_preset<snakes::Game>(given, id);
        if (!take_preset<elimination::Game>(given, id) && !for_snakes) {
            throw BadValue(tr("Give one of the game's presets ({0}).", join(choices, "; ")));
        }
    };
    return {"--preset", "NAME",
            tr("A well-known set of rules, which single flags override") + '\n' + join(choices, "\n"), read};
}

std::vector<Flag> snakes_flags(GameFlags& given) {
    using snakes::Board;
    const auto read_board = [&given](std::string_view text) {
        if (given.board) {
            throw BadValue(tr("Name only one board."));
        }
        given.board = read_board_name(text);
    };
    std::vector<Flag> flags{
        {"--board", "BOARD",
         tr("Built in ({0}), a file, or a board in the data folder", built_in_board_ids()), read_board},
        {"--squares", "N", tr("The size of a board whose file states none (default 100)"),
         [&given](std::string_view text) {
             given.squares = read_whole(text, Board::fewest_squares, Board::most_squares);
         }},
    };
    add_house_rules<snakes::Game>(flags, given);
    return only_for(GameKind::snakes, given, std::move(flags));
}

std::vector<Flag> elimination_flags(GameFlags& given) {
    std::vector<Flag> flags;
    add_house_rules<elimination::Game>(flags, given);
    return only_for(GameKind::elimination, given, std::move(flags));
}

std::string read_board_name(std::string_view text) {
    if (text.empty()) {
        throw BadValue(tr("Give a board file, or one of these: {0}.", built_in_board_ids()));
    }
    return std::string(text);
}

} // namespace pegs
