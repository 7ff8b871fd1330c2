#pragma once

#include "base/lists.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pegs {

/// One way in which families play differently. Flags, the setup screen, help and files all read this.
template <class Rules>
struct HouseRule {
    std::string id;
    std::vector<std::string> values;
    /// Both count by place in `values`.
    std::function<int(const Rules&)> get;
    std::function<void(Rules&, int)> set;

    const std::string& value(const Rules& rules) const { return values.at(to_size(get(rules))); }
    /// Its values are "off" and "on".
    bool is_switch() const { return values.back() == "on"; }

    /// Returns whether the rule has such a value.
    bool set_to(Rules& rules, std::string_view value) const {
        const auto found = std::find(values.begin(), values.end(), value);
        if (found != values.end()) {
            set(rules, static_cast<int>(found - values.begin()));
        }
        return found != values.end();
    }
};

/// A rule kept in a field that is an enumeration, a switch, or a number that counts up from `first`.
template <class Rules, class Field>
HouseRule<Rules> field_rule(std::string id, Field Rules::*field, std::vector<std::string> values,
                            int first = 0) {
    return {std::move(id), std::move(values),
            [=](const Rules& rules) { return static_cast<int>(rules.*field) - first; },
            [=](Rules& rules, int place) { rules.*field = static_cast<Field>(place + first); }};
}

template <class Rules>
HouseRule<Rules> switch_rule(std::string id, bool Rules::*field) {
    return field_rule(std::move(id), field, {"off", "on"});
}

template <class Rules>
HouseRule<Rules> number_rule(std::string id, int Rules::*field, int low, int high) {
    auto values = tabulated(high - low + 1, [low](int place) { return std::to_string(low + place); });
    return field_rule(std::move(id), field, std::move(values), low);
}

/// A well-known set of rules.
template <class Rules>
struct Preset {
    std::string id;
    Rules rules;
};

/// Each game supplies its own, in the order that people are shown them.
template <class Rules>
const std::vector<HouseRule<Rules>>& house_rules();
template <class Rules>
const std::vector<Preset<Rules>>& presets();

/// Null if the game has no such rule.
template <class Rules>
const HouseRule<Rules>* find_house_rule(std::string_view id) {
    for (const HouseRule<Rules>& rule : house_rules<Rules>()) {
        if (rule.id == id) {
            return &rule;
        }
    }
    return nullptr;
}

} // namespace pegs
