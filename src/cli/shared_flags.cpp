#include "cli/shared_flags.hpp"

#include "base/files.hpp"
#include "cli/advice.hpp"
#include "engine/people.hpp"
#include "engine/words/words.hpp"

#include <algorithm>
#include <limits>

namespace pegs {
namespace {

using Values = std::vector<std::string>;

/// As the rule's table has it: "1d6" for "D6" or "1 d 6".
std::string table_spelling(const std::string& id, std::string_view typed) {
    const std::string value = lower_case(trimmed(typed));
    return id == "dice" ? (value.starts_with('d') ? "1" : "") + closed_up(value, "d") : value;
}

std::string value_hint(const Values& values) {
    if (values.size() <= most_values_listed) {
        return join(values, "|");
    }
    return (values.front() == "off" ? "off|" + values[1] : values.front()) + ".." + values.back();
}

std::string rule_help(const GameInfo& game, const HouseRule<AnyRules>& rule) {
    if (rule.is_switch()) {
        return game.explanation(rule.id, "on");
    }
    std::string help = tr("{0} (default {1})", game.rule_title(rule.id), rule.value(game.usual().rules));
    if (rule.values.size() > most_values_listed) {
        return help + '\n' + what_is_accepted(rule.id, rule.values);
    }
    for (const std::string& value : rule.values) {
        help += '\n' + tr("{0}: {1}", value, game.explanation(rule.id, value));
    }
    return help;
}

/// The players are read later, and are otherwise as many as these rules usually have.
void set_rules(Setup& setup, const AnyRules& rules) {
    setup = {rules, rules.game().usual().seats};
    fill_seats(setup);
}

std::vector<Roll> read_rolls(std::string_view text, const std::vector<Dice>& dice, bool in_link) {
    std::vector<Roll> rolls;
    std::string list = closed_up(text, "+");
    // Whoever opens a link cannot mend it, and one die can only show its faces one after another.
    if (in_link && std::ranges::count(dice, 1, &Dice::count) == std::ssize(dice)) {
        std::ranges::replace(list, '+', ',');
    }
    for (const std::string_view piece : list_items(list)) {
        const auto roll = parse_roll(piece);
        if (!roll || std::ranges::none_of(dice, [&](Dice some) { return roll->could_come_from(some); })) {
            throw BadValue(rolls_advice(dice.front()));
        }
        rolls.push_back(*roll);
    }
    return rolls;
}

} // namespace

SharedFlags::SharedFlags(const GameModules& modules) : modules_(modules), games_(games_of(modules)) {
    for (const GameModule& game : modules) {
        texts_.push_back(game.text(given_));
    }
}

GameText& SharedFlags::text_of(const GameInfo& game) const {
    return **std::ranges::find(texts_, &game, [](const auto& text) { return &text->info(); });
}

std::string SharedFlags::titles() const {
    return words::listing(mapped(games_, &GameInfo::title));
}

std::vector<Flag> SharedFlags::game_or_link(std::string help, WindowFlags* window) {
    const auto read_link = [this, window](std::string_view text) {
        if (text.empty()) {
            throw BadValue(tr("Give a link, or the part of it from # on, in quotes."));
        }
        WindowFlags unused;
        take_link(*this, window != nullptr ? *window : unused, text);
    };
    const std::vector<std::string_view> ids = mapped(games_, &GameInfo::id);
    const auto read_name = [this, ids](std::string_view text) {
        if (given_.game != nullptr && text.empty()) {
            return;
        }
        const GameInfo* named = games_.at(to_size(read_choice(text, ids)));
        if (!given_.may_be(*named)) {
            throw BadValue(tr("The link is to {0}.", given_.game->title()));
        }
        given_.game = named;
    };
    const auto offer = [](const GameInfo* game) { return Offer{std::string(game->id), game->title()}; };
    return {{"--link", "TEXT",
             tr("A link, or the part of it from # on, in place of the game's name and its flags"), read_link},
            {.name = "game",
             .value = join(ids, "|"),
             .help = std::move(help),
             .read = read_name,
             .required = window == nullptr,
             .offers = mapped(games_, offer)}};
}

std::vector<Flag> SharedFlags::flags(int most_players) {
    // A preset sets every rule at once, so it is read first.
    std::vector<std::vector<Flag>> groups{{preset_flag()}};
    for (const auto& text : texts_) {
        groups.push_back(rule_flags(*text));
    }
    std::vector<Flag> rules = together(groups);
    for (Flag& flag : rules) {
        flag.read = [this, read = flag.read](std::string_view text) {
            if (given_.rules_are_linked) {
                throw BadValue(
                    tr("The link gives the board and the rules. Give either --link or flags for them."));
            }
            read(text);
        };
    }
    return together(
        {rules,
         {
             players_flag(most_players),
             {"--seed", "N", tr("The same seed always gives the same rolls (default random)"),
              whole_into(given_.seed, Seed{0}, std::numeric_limits<Seed>::max())},
             {"--rolls", "6+6,5+3", tr("The first rolls, face by face; the seed's later ones follow"),
              [this](std::string_view text) {
                  given_.rolls = read_rolls(text, dice_in_force(), given_.in_link);
              }},
             {"--data-dir", "DIR", tr("Where settings and boards are kept"),
              path_into(given_.data_dir, tr("Give the path of a folder."))},
         }});
}

std::vector<Flag> SharedFlags::only_for(const GameInfo& game, std::vector<Flag> flags) const {
    for (Flag& flag : flags) {
        flag.group = game.title();
        flag.read = [this, &game, read = flag.read](std::string_view text) {
            if (!given_.may_be(game)) {
                throw BadValue(only_for_advice(game));
            }
            read(text);
        };
    }
    return flags;
}

Flag SharedFlags::preset_flag() {
    Values choices;
    std::vector<Offer> offers;
    for (const GameInfo* game : games_) {
        const Values ids = mapped(game->presets(), &Preset<AnyRules>::id);
        choices.push_back(tr("{0}: {1}", game->title(), join(ids, ", ")));
        for (const std::string& id : ids) {
            offers.push_back({id, game->title()});
        }
    }
    const auto read = [this, choices](std::string_view text) {
        std::string id = lower_case(trimmed(text));
        std::ranges::replace(id, ' ', '-');
        bool taken = false;
        for (const GameInfo* game : games_) {
            const auto preset = std::ranges::find(game->presets(), id, &Preset<AnyRules>::id);
            if (preset != game->presets().end() && given_.may_be(*game)) {
                set_rules(given_.edit(*game), preset->rules);
                taken = true;
            }
        }
        if (!taken) {
            throw BadValue(preset_advice(choices));
        }
    };
    return {.name = "--preset",
            .value = "NAME",
            .help = tr("A well-known set of rules, which single flags override") + '\n' + join(choices, "\n"),
            .read = read,
            .offers = offers};
}

Flag SharedFlags::players_flag(int most) {
    const int first = games_.front()->usual().players();
    std::string usual = std::to_string(first);
    for (const GameInfo* game : games_) {
        if (game->usual().players() != first) {
            usual += tr(", or {0} in {1}", game->usual().players(), game->title());
        }
    }
    const auto read = [this, most](std::string_view text) {
        for (const GameInfo* game : games_) {
            if (given_.may_be(*game)) {
                Setup& setup = given_.edit(*game);
                setup.seats = plain_seats(read_whole(text, 1, most));
                if (const int fewest = game->fewest_players(setup.rules); setup.players() < fewest) {
                    throw BadValue(players_advice(fewest));
                }
            }
        }
    };
    return {"--players", "N", tr("How many play, 1 to {0} (default {1})", most, usual), read};
}

std::vector<Flag> SharedFlags::rule_flags(GameText& text) {
    const GameInfo& game = text.info();
    std::vector<Flag> flags = text.flags();
    for (const HouseRule<AnyRules>& rule : game.house_rules()) {
        const auto read = [this, &game, &rule](std::string_view value) {
            AnyRules rules = given_.edit(game).rules;
            if (!rule.set_to(rules, table_spelling(rule.id, value))) {
                throw BadValue(what_is_accepted(rule.id, rule.values));
            }
            set_rules(given_.edit(game), rules);
        };
        flags.push_back(
            {"--" + rule.id, rule.is_switch() ? "" : value_hint(rule.values), rule_help(game, rule), read});
    }
    return only_for(game, std::move(flags));
}

std::vector<Dice> SharedFlags::dice_in_force() const {
    std::vector<Dice> dice;
    for (const GameInfo* game : games_) {
        if (given_.may_be(*game)) {
            std::ranges::copy(game->dice(game->setup_in(given_.setups).rules), std::back_inserter(dice));
        }
    }
    return dice;
}

} // namespace pegs
