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

/// A number that goes from `low` to `high`.
struct Dial {
    int value;
    int low;
    int high;
    std::function<void(int)> set;
};

void put_dial(ui::Page& page, const std::string& id, Rect box, const std::string& text, const Dial& dial) {
    const auto step_to = [&](int wanted) -> std::function<void()> {
        const int next = std::clamp(wanted, dial.low, dial.high);
        if (next == dial.value) {
            return nullptr;
        }
        return [set = dial.set, next] { set(next); };
    };
    const auto stride = [&](int number) { return dial.high > 50 ? stride_above(number) : 1; };
    ui::stepper(page, id, box, text, {tr("Fewer"), step_to(dial.value - stride(dial.value - 1))},
                {tr("More"), step_to(dial.value + stride(dial.value))});
}

void put_dice_dials(ui::Page& page, Rect box, const HouseRule<AnyRules>& rule,
                    const Editable<AnyRules>& rules) {
    const Dice dice = rules.value.game().dice(rules.value).front();
    const auto set = rules.edit([&rule](AnyRules& next, Dice wanted) { rule.set_to(next, to_text(wanted)); });
    put_dial(page, "dice", box.column(0, 2, 8), tr_n("{0} die", "{0} dice", dice.count),
             {dice.count, 1, Dice::most, [=](int count) {
                  set(Dice{count, dice.sides});
              }});
    put_dial(page, "sides", box.column(1, 2, 8), tr_n("{0} side", "{0} sides", dice.sides),
             {dice.sides, Dice::fewest_sides, Dice::most_sides, [=](int sides) {
                  set(Dice{dice.count, sides});
              }});
}

/// The kind of control follows from the rule's values.
void put_rule_control(ui::Page& page, Rect box, const HouseRule<AnyRules>& rule,
                      const Editable<AnyRules>& rules) {
    const GameInfo& game = rules.value.game();
    const int place = rule.get(rules.value);
    const int count = count_of(rule.values);
    const std::function<void(int)> set = rules.edit(rule.set);
    const std::string name = game.value_name(rule.id, nth(rule.values, place));
    if (rule.id == "dice") {
        put_dice_dials(page, box, rule, rules);
    } else if (rule.is_switch()) {
        ui::toggle(page, {rule.id, game.rule_title(rule.id), box.cut_left(160), [=] { set(1 - place); }},
                   place == 1);
    } else if (count > most_segments) {
        put_dial(page, rule.id, box.column(0, 2, 8), name,
                 {place + 1, 1, count, [set](int number) { set(number - 1); }});
    } else {
        const auto option = [&](const std::string& value) {
            return ui::Option{rule.id + '-' + value, game.value_name(rule.id, value)};
        };
        ui::segmented(page, box, mapped(rule.values, option), place, set);
    }
}

void put_rule_row(ui::Page& page, Rect row, const HouseRule<AnyRules>& rule,
                  const Editable<AnyRules>& rules) {
    page.draw(ui::Panel{.box = row.cut_top(1, 9), .fill = theme::divider});
    Rect top = row.cut_top(theme::finger, 5);
    ui::paragraph(page, rules.value.game().rule_title(rule.id), top.cut_left(top.w * 0.22, 8),
                  {theme::bold(17)});
    put_rule_control(page, top, rule, rules);
    ui::paragraph(page, rules.value.game().explanation(rule.id, rule.value(rules.value)), row,
                  ui::small_print, ui::Hang::top);
}

void put_preset_row(ui::Page& page, Rect box, const Editable<AnyRules>& rules) {
    const GameInfo& game = rules.value.game();
    const std::vector<Preset<AnyRules>>& all = game.presets();
    const auto options = mapped(all, [&](const Preset<AnyRules>& preset) {
        return ui::Option{"preset-" + preset.id, game.value_name("preset", preset.id)};
    });
    const Preset<AnyRules>* chosen = game.preset_of(rules.value);
    ui::segmented(page, box.cut_top(theme::finger, 5), options,
                  static_cast<int>(chosen != nullptr ? chosen - all.data() : std::ssize(all)),
                  rules.edit([&game](AnyRules& next, int place) {
                      next = game.with_preset(next, nth(game.presets(), place).rules);
                  }));
    ui::paragraph(page,
                  chosen == nullptr ? tr("Your own house rules. Pick a set above to start afresh.")
                                    : game.explanation("preset", chosen->id),
                  box, ui::small_print, ui::Hang::top);
}

} // namespace

void put_rules_tab(ui::Page& page, Rect room, const Editable<AnyRules>& rules, Paging& paging) {
    // On a narrow card an explanation may need a second line.
    const double pitch = room.w < 700 ? 110 : 89;
    put_preset_row(page, room.cut_top(pitch - 3), rules);
    const Rect footer = room.cut_bottom(theme::finger, 2);
    const auto& all = rules.value.game().house_rules();
    paging.put(page, room, footer.centred(280, footer.h), count_of(all), pitch,
               [&](int item, Rect row) { put_rule_row(page, row, nth(all, item), rules); });
}

} // namespace pegs
