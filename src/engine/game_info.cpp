#include "engine/game_info.hpp"

#include "base/translate.hpp"

#include <algorithm>

namespace pegs {
namespace {

const Wording& needed(const Wording* found, std::string_view rule) {
    if (found == nullptr) {
        throw std::out_of_range("the game has no words for " + std::string(rule));
    }
    return *found;
}

} // namespace

const Setup& GameInfo::setup_in(const Setups& setups) const {
    return setups.contains(this) ? setups.at(this) : usual_;
}

const Wording* GameInfo::wording(std::string_view rule, std::string_view value) const {
    const std::string wanted = value.empty() ? std::string(rule) : fmt::format("{}={}", rule, value);
    const auto found = std::ranges::find(wordings, wanted, &Wording::id);
    return found == wordings.end() ? nullptr : &*found;
}

std::string GameInfo::title() const {
    return tr(name);
}

std::string GameInfo::rule_title(std::string_view rule) const {
    return tr(needed(wording(rule), rule).name);
}

std::string GameInfo::value_name(std::string_view rule, std::string_view value) const {
    const Wording* found = wording(rule, value);
    return found != nullptr ? tr(found->name) : std::string(value);
}

std::string GameInfo::explanation(std::string_view rule, std::string_view value) const {
    return tr(needed(wording(rule, value), rule).explanation);
}

const Preset<AnyRules>* GameInfo::preset_of(const AnyRules& rules) const {
    const auto found = std::ranges::find_if(
        presets_, [&](const Preset<AnyRules>& preset) { return with_preset(rules, preset.rules) == rules; });
    return found == presets_.end() ? nullptr : &*found;
}

std::string GameInfo::rules_title(const AnyRules& rules) const {
    const Preset<AnyRules>* preset = preset_of(rules);
    return preset != nullptr ? value_name("preset", preset->id) : tr("House rules");
}

std::string GameInfo::rules_and_board(const std::string& title, const std::string& name) const {
    const std::string board = board_title(name);
    return board.empty() || board == title ? title : tr("{0} · {1}", board, title);
}

std::vector<std::string> GameInfo::rules_in_force(const AnyRules& rules) const {
    std::vector<std::string> lines;
    for (const HouseRule<AnyRules>& rule : house_rules_) {
        if (bears_on_play(rule.id, rules) &&
            (rule.get(rules) != rule.get(usual_.rules) || std::ranges::count(always_told, rule.id) > 0)) {
            lines.push_back(explanation(rule.id, rule.value(rules)));
        }
    }
    return lines;
}

AnyRules GameInfo::playing_on(AnyRules rules, bool on) const {
    for (const HouseRule<AnyRules>& rule : house_rules_) {
        if (rule.id == play_on) {
            rule.set(rules, on ? 1 : 0);
        }
    }
    return rules;
}

bool dice_were_own(const Match& match) {
    const int sides = match.info().dice(match.setup().rules).front().sides;
    std::size_t drawn = 0;
    return match.setup().own_dice || std::ranges::any_of(match.rolls(), [&](const Roll& roll) {
               return roll != match.cup().draw(drawn++, {roll.count(), sides});
           });
}

} // namespace pegs
