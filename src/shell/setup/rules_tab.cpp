#include "engine/words/words.hpp"
#include "shell/setup/parts.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

constexpr int most_segments = 4;

/// Steps grow with the number, so that 1000 is some thirty presses from 1.
int stride_above(int number) {
    if (number < 15) {
        return 1;
    }
    if (number < 50) {
        return 5;
    }
    return number < 100 ? 10 : 100;
}

ui::Block dice_dials(const HouseRule<AnyRules>& rule, const Editable<AnyRules>& rules) {
    const Dice dice = rules.value.game().dice(rules.value).front();
    const auto set = rules.edit([&rule](AnyRules& next, Dice wanted) { rule.set_to(next, to_text(wanted)); });
    const auto set_count = [=](int count) { set(Dice{count, dice.sides}); };
    const auto set_sides = [=](int sides) { set(Dice{dice.count, sides}); };
    return ui::grid({ui::stepper("dice", tr_n("{0} die", "{0} dice", dice.count),
                                 {dice.count, 1, Dice::most, set_count}),
                     ui::stepper("sides", tr_n("{0} side", "{0} sides", dice.sides),
                                 {dice.sides, Dice::fewest_sides, Dice::most_sides, set_sides})},
                    8)
        .wide({340})
        .grown(8);
}

/// The kind of control follows from the rule's values.
ui::Block rule_control(const HouseRule<AnyRules>& rule, const Editable<AnyRules>& rules) {
    const GameInfo& game = rules.value.game();
    const int place = rule.get(rules.value);
    const int count = count_of(rule.values);
    const std::function<void(int)> set = rules.edit(rule.set);
    if (rule.id == "dice") {
        return dice_dials(rule, rules);
    }
    if (rule.is_switch()) {
        return ui::toggle({rule.id, game.rule_title(rule.id), [=] { set(1 - place); }}, place == 1);
    }
    if (count > most_segments) {
        // The values count up to the last, though the first may be a word.
        const int high = parse_whole<int>(rule.values.back()).value_or(count);
        const int low = high - count + 1;
        return ui::stepper(
                   rule.id, game.value_name(rule.id, nth(rule.values, place)),
                   {low + place, low, high, [set, low](int number) { set(number - low); }},
                   high > 50 ? stride_above : [](int /*number*/) { return 1; })
            .wide({210, 260})
            .grown(0.01);
    }
    const auto option = [&](const std::string& value) {
        return ui::Option{rule.id + '-' + value, game.value_name(rule.id, value)};
    };
    return ui::segmented(mapped(rule.values, option), place, set).wide({340}).grown(8);
}

ui::Block rule_row(const HouseRule<AnyRules>& rule, const Editable<AnyRules>& rules) {
    const GameInfo& game = rules.value.game();
    return ui::well(
               ui::column(
                   {ui::flow(
                        {ui::text(game.rule_title(rule.id), {theme::display(19)}).wide({110, 150}).grown(),
                         rule_control(rule, rules)},
                        10),
                    ui::text(game.explanation(rule.id, rule.value(rules.value)), ui::small_print)},
                   4)
                   .middle())
        .grown();
}

ui::Block preset_row(const Editable<AnyRules>& rules) {
    const GameInfo& game = rules.value.game();
    const std::vector<Preset<AnyRules>>& all = game.presets();
    const auto options = mapped(all, [&](const Preset<AnyRules>& preset) {
        return ui::Option{"preset-" + preset.id, game.value_name("preset", preset.id)};
    });
    const Preset<AnyRules>* chosen = game.preset_of(rules.value);
    const auto choose = rules.edit([&game](AnyRules& next, int place) {
        next = game.with_preset(next, nth(game.presets(), place).rules);
    });
    return ui::column(
        {ui::segmented(options, static_cast<int>(chosen != nullptr ? chosen - all.data() : std::ssize(all)),
                       choose),
         ui::text(chosen == nullptr ? tr("Your own house rules. Pick a set above to start afresh.")
                                    : game.explanation("preset", chosen->id),
                  ui::small_print)},
        6);
}

} // namespace

ui::Block rules_tab(const Editable<AnyRules>& rules) {
    const GameInfo& game = rules.value.game();
    ui::Blocks rows = mapped(game.house_rules(), [&](const auto& rule) {
        return ui::only_if(game.bears_on_play(rule.id, rules.value), rule_row(rule, rules));
    });
    rows.insert(rows.begin(), preset_row(rules));
    return ui::column(std::move(rows), 8);
}

} // namespace pegs
