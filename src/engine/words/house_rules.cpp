#include "engine/words/house_rules.hpp"

#include "base/strings.hpp"

namespace pegs::words {
namespace {

/// What is said of one value of a rule.
struct ValueWords {
    std::string_view id;
    std::string_view value;
    const char* name;
    const char* explanation;
};

// clang-format off
constexpr std::array value_words{
    ValueWords{"start", "0", tr_later("Beside the board"), tr_later("Tokens start beside the board, so a 1 leads to square 1.")},
    ValueWords{"start", "1", tr_later("On square 1"), tr_later("Tokens start on square 1.")},
    ValueWords{"finish", "bounce", tr_later("Bounce back"), tr_later("Roll too many for the goal, and you count the rest backwards.")},
    ValueWords{"finish", "exact", tr_later("Exact roll"), tr_later("Roll too many for the goal, and you stay where you are.")},
    ValueWords{"finish", "pass", tr_later("Reach or pass"), tr_later("Any roll that reaches or passes the goal wins.")},
    ValueWords{"again", "doubles", tr_later("Doubles"), tr_later("Two or more dice all alike earn another roll.")},
    ValueWords{"again", "six", tr_later("A six"), tr_later("A six on any die earns another roll.")},
    ValueWords{"again", "never", tr_later("Never"), tr_later("Every turn is one roll.")},
    ValueWords{"enter", "any", tr_later("Any roll"), tr_later("Any roll leaves the start.")},
    ValueWords{"enter", "six", tr_later("A six"), tr_later("A token waits on the start until a die shows a six.")},
    ValueWords{"third-roll", "play", tr_later("Play on"), tr_later("A turn can have any number of extra rolls.")},
    ValueWords{"third-roll", "void", tr_later("Does not count"), tr_later("A third roll that would earn a fourth is not moved, and ends the turn.")},
    ValueWords{"third-roll", "restart", tr_later("Back to start"), tr_later("A third roll that would earn a fourth sends you back to the start.")},
    ValueWords{"bump", "off", tr_later("Off"), tr_later("Tokens may share a square.")},
    ValueWords{"bump", "on", tr_later("On"), tr_later("End your move on another token, and it goes back to the start.")},
    ValueWords{"choose", "off", tr_later("Off"), tr_later("Always move by the total of the dice.")},
    ValueWords{"choose", "on", tr_later("On"), tr_later("Move by the total or by any one die, as you like.")},
    ValueWords{"one-die", "never", tr_later("Never"), tr_later("Always roll two dice.")},
    ValueWords{"one-die", "total", tr_later("Total 6 or less"), tr_later("You may roll one die once the open holes add up to 6 or less.")},
    ValueWords{"one-die", "high", tr_later("None above 6"), tr_later("You may roll one die once no open hole is above 6.")},
    ValueWords{"most-pegs", "any", tr_later("Any"), tr_later("A roll may take any number of pegs.")},
    ValueWords{"score", "sum", tr_later("Sum"), tr_later("You score the sum of the holes left open.")},
    ValueWords{"score", "count", tr_later("Count"), tr_later("You score one for each hole left open.")},
    ValueWords{"score", "digits", tr_later("Digits"), tr_later("The holes left open are read as one number: 1, 2 and 10 score 1210.")},
};

using Named = std::pair<std::string_view, const char*>;

constexpr std::array rule_titles{
    Named{"dice", tr_later("Dice")},
    Named{"start", tr_later("Start")},
    Named{"finish", tr_later("Finish")},
    Named{"again", tr_later("Roll again")},
    Named{"enter", tr_later("Leaving the start")},
    Named{"third-roll", tr_later("Third roll")},
    Named{"bump", tr_later("Bumping")},
    Named{"choose", tr_later("Choose a die")},
    Named{"holes", tr_later("Holes")},
    Named{"one-die", tr_later("One die")},
    Named{"most-pegs", tr_later("Pegs to a roll")},
    Named{"score", tr_later("Score")},
    Named{"rounds", tr_later("Rounds")},
};

/// Presets and built-in boards share their names.
constexpr std::array set_titles{
    Named{"classic", tr_later("Classic")},
    Named{"chutes", tr_later("Chutes")},
    Named{"six-to-start", tr_later("Six to start")},
    Named{"quick", tr_later("Quick")},
    Named{"medium", tr_later("Medium")},
    Named{"tactics", tr_later("Tactics")},
    Named{"shut-the-box", tr_later("Shut the Box")},
    Named{"big-box", tr_later("Big box")},
};

constexpr std::array preset_summaries{
    Named{"classic", tr_later("Two dice, doubles roll again, and you bounce back from the goal.")},
    Named{"chutes", tr_later("The Chutes board, one die, and an exact roll to finish.")},
    Named{"six-to-start", tr_later("One die. A six gets you going, and earns another roll.")},
    Named{"quick", tr_later("30 squares and one die, for small children.")},
    Named{"tactics", tr_later("Choose which dice to move by, and bump the others to the start.")},
    Named{"shut-the-box", tr_later("Nine holes, and one die if you wish once 7, 8 and 9 are pegged.")},
    Named{"big-box", tr_later("Twelve holes, and one die if you wish once all above 6 are pegged.")},
};
// clang-format on

std::out_of_range no_words_for(std::string_view id) {
    return std::out_of_range("src/words/house_rules.cpp lacks words for " + std::string(id));
}

std::string look_up(std::span<const Named> table, std::string_view id) {
    const auto found =
        std::find_if(table.begin(), table.end(), [&](Named entry) { return entry.first == id; });
    if (found == table.end()) {
        throw no_words_for(id);
    }
    return tr(found->second);
}

/// Null for a value that is a number.
const ValueWords* find_value_words(std::string_view id, std::string_view value) {
    for (const ValueWords& entry : value_words) {
        if (entry.id == id && entry.value == value) {
            return &entry;
        }
    }
    return nullptr;
}

/// For a value such as "9" or "2d6".
std::string number_explanation(std::string_view id, std::string_view value) {
    const auto count = parse_whole<int>(value.substr(0, value.find('d')));
    if (!count) {
        throw no_words_for(id);
    }
    const int number = *count;
    if (id == "dice") {
        return tr_n("Roll {0} die with faces from 1 to {1}.", "Roll {0} dice with faces from 1 to {1}.",
                    number, value.substr(value.find('d') + 1));
    }
    if (id == "holes") {
        return tr("The holes run from 1 to {0}.", number);
    }
    if (id == "most-pegs") {
        return tr_n("A roll must be made with at most {0} peg.", "A roll must be made with at most {0} pegs.",
                    number);
    }
    if (id == "rounds") {
        return tr_n("Everyone plays {0} board, and the lowest score wins.",
                    "Everyone plays {0} boards, and the lowest total wins.", number);
    }
    throw no_words_for(id);
}

template <class Rules>
std::string title_of(const Rules& rules) {
    const Preset<Rules>* preset = find_preset(rules);
    return preset != nullptr ? preset_title(preset->id) : tr("House rules");
}

/// The rules in `always` are worth saying even at their usual values.
template <class Rules>
std::vector<std::string> in_force(const Rules& rules, std::initializer_list<std::string_view> always) {
    std::vector<std::string> lines;
    for (const HouseRule<Rules>& rule : house_rules<Rules>()) {
        if (rule.get(rules) != rule.usual() || std::count(always.begin(), always.end(), rule.id) > 0) {
            lines.push_back(explanation(rule.id, rule.value(rules)));
        }
    }
    return lines;
}

} // namespace

std::string rule_title(std::string_view id) {
    return look_up(rule_titles, id);
}

std::string value_name(std::string_view id, std::string_view value) {
    const ValueWords* entry = find_value_words(id, value);
    return entry != nullptr ? tr(entry->name) : std::string(value);
}

std::string explanation(std::string_view id, std::string_view value) {
    if (const ValueWords* entry = find_value_words(id, value)) {
        return tr(entry->explanation);
    }
    return number_explanation(id, value);
}

std::string preset_title(std::string_view id) {
    return look_up(set_titles, id);
}

std::string preset_summary(GameKind game, std::string_view id) {
    return game == GameKind::elimination && id == "classic" ? tr("Ten holes and two dice.")
                                                            : look_up(preset_summaries, id);
}

std::string board_name(const snakes::Board& board) {
    for (const snakes::BuiltInBoard& built_in : snakes::built_in_boards()) {
        if (built_in.board == board) {
            return look_up(set_titles, built_in.id);
        }
    }
    return board.name();
}

std::string rules_title(const snakes::Rules& rules) {
    return title_of(rules);
}

std::string rules_title(const elimination::Rules& rules) {
    elimination::Rules one_round = rules;
    one_round.rounds = 1;
    return title_of(one_round);
}

std::vector<std::string> rules_in_force(const snakes::Rules& rules) {
    return in_force(rules, {"dice", "start", "finish", "again"});
}

std::vector<std::string> rules_in_force(const elimination::Rules& rules) {
    return in_force(rules, {"holes", "one-die", "score"});
}

} // namespace pegs::words
