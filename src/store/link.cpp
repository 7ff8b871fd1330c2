#include "store/link.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

#include <algorithm>

namespace pegs::store {
namespace {

constexpr std::string_view check_name = "check";

std::string form_encoded(std::string_view text) {
    std::string encoded;
    for (const std::string_view word : split(text, " ")) {
        encoded += percent_encoded(word, "*-._") + '+';
    }
    encoded.pop_back();
    return encoded;
}

std::string form_decoded(std::string_view text) {
    return percent_decoded(join(split(text, "+"), " "));
}

std::string parts_text(const LinkParts& parts) {
    return join(
        mapped(parts, [](const LinkPart& part) { return part.name + '=' + form_encoded(part.value); }), "&");
}

std::string check_of(LinkParts parts) {
    std::erase_if(parts, [](const LinkPart& part) {
        const std::string name = part.name.substr(part.name.starts_with("no-") ? 3 : 0);
        return name == "speed" || name == "trace" || name == "fullscreen";
    });
    std::ranges::stable_sort(parts, {}, &LinkPart::name);
    return fingerprint(parts_text(parts)).substr(8);
}

} // namespace

std::string link_is_too_long() {
    return tr("The link is too long; the limit is {0} KiB.", longest_link >> 10U);
}

LinkParts link_parts(const Setup& setup, std::optional<Seed> seed, const std::vector<Roll>& first_rolls) {
    const GameInfo& game = setup.game();
    LinkParts parts{{"game", std::string(game.id)}};
    for (const HouseRule<AnyRules>& rule : game.house_rules()) {
        if (rule.get(setup.rules) != rule.get(game.usual().rules)) {
            parts.push_back({rule.id, rule.is_switch() ? fmt::to_string(rule.get(setup.rules) == 1)
                                                       : rule.value(setup.rules)});
        }
    }
    if (setup.players() != game.usual().players()) {
        parts.push_back({"players", std::to_string(setup.players())});
    }
    if (seed) {
        parts.push_back({"seed", std::to_string(*seed)});
    }
    if (!first_rolls.empty()) {
        // They may have been scripted for other dice, and then the link has what these made of them.
        const std::vector<Dice> dice = game.dice(setup.rules);
        const DiceCup cup{seed.value_or(0), first_rolls};
        const auto spelt = [&](int n) {
            const Roll& roll = nth(first_rolls, n);
            const bool fits =
                std::ranges::any_of(dice, [&](Dice some) { return roll.could_come_from(some); });
            return to_text(fits ? roll : cup.draw(to_size(n), dice.front()));
        };
        parts.push_back({"rolls", join(tabulated(count_of(first_rolls), spelt), ",")});
    }
    game.link_extras(setup.rules, parts);
    return parts;
}

std::string link_text(const LinkParts& parts) {
    return fmt::format("{}={}&{}", check_name, check_of(parts), parts_text(parts));
}

LinkParts parse_link(std::string_view fragment) {
    LinkParts parts;
    for (const std::string_view part : split(fragment, "&")) {
        const std::size_t sign = std::min(part.find('='), part.size());
        if (!part.empty()) {
            parts.push_back({form_decoded(part.substr(0, sign)),
                             form_decoded(part.substr(std::min(sign + 1, part.size())))});
        }
    }
    return parts;
}

bool take_check(LinkParts& parts) {
    const auto check = std::ranges::find(parts, check_name, &LinkPart::name);
    if (check == parts.end()) {
        return true;
    }
    const std::string sum = check->value;
    parts.erase(check);
    return sum == check_of(parts);
}

} // namespace pegs::store
