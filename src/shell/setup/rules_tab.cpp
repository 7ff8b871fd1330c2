#include "engine/words/house_rules.hpp"
#include "shell/setup/tabs.hpp"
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

void put_dice_dials(ui::Page& page, Rect box, const Editable<snakes::Rules>& rules) {
    const Dice dice = rules.value.dice;
    put_dial(page, "dice", box.column(0, 2, 8), tr_n("{0} die", "{0} dice", dice.count),
             {dice.count, 1, Dice::most,
              rules.edit([](snakes::Rules& next, int count) { next.dice.count = count; })});
    put_dial(page, "sides", box.column(1, 2, 8), tr_n("{0} side", "{0} sides", dice.sides),
             {dice.sides, Dice::fewest_sides, Dice::most_sides,
              rules.edit([](snakes::Rules& next, int sides) { next.dice.sides = sides; })});
}

/// The kind of control follows from the rule's values.
template <class Rules>
void put_rule_control(ui::Page& page, Rect box, const HouseRule<Rules>& rule, const Editable<Rules>& rules) {
    if constexpr (std::same_as<Rules, snakes::Rules>) {
        if (rule.id == "dice") {
            put_dice_dials(page, box, rules);
            return;
        }
    }
    const int place = rule.get(rules.value);
    const int count = static_cast<int>(rule.values.size());
    const std::function<void(int)> set = rules.edit(rule.set);
    const std::string name = words::value_name(rule.id, rule.values[place]);
    if (rule.is_switch()) {
        ui::toggle(page, {rule.id, words::rule_title(rule.id), box.cut_left(160), [=] { set(1 - place); }},
                   place == 1, name);
    } else if (count > most_segments) {
        put_dial(page, rule.id, box.column(0, 2, 8), name,
                 {place + 1, 1, count, [set](int number) { set(number - 1); }});
    } else {
        std::vector<ui::Option> options;
        options.reserve(rule.values.size());
        for (const std::string& value : rule.values) {
            options.push_back({rule.id + '-' + value, words::value_name(rule.id, value)});
        }
        ui::segmented(page, box, options, place, set);
    }
}

template <class Rules>
void put_rule_row(ui::Page& page, Rect row, const HouseRule<Rules>& rule, const Editable<Rules>& rules) {
    page.draw(ui::Panel{.box = row.cut_top(1, 9), .fill = ui::theme::divider});
    Rect top = row.cut_top(ui::theme::finger, 5);
    ui::paragraph(page, words::rule_title(rule.id), top.cut_left(top.w * 0.22, 8), {ui::theme::bold(17)});
    put_rule_control(page, top, rule, rules);
    ui::paragraph(page, words::explanation(rule.id, rule.value(rules.value)), row,
                  {ui::theme::body(15), ui::theme::soft_ink}, ui::Hang::top);
}

snakes::Rules with_preset(const snakes::Rules& /*rules*/, const snakes::Rules& preset) {
    return preset;
}

/// A preset says how a board is played, and not how many.
elimination::Rules with_preset(const elimination::Rules& rules, elimination::Rules preset) {
    preset.rounds = rules.rounds;
    return preset;
}

template <DiceGame Game>
void put_preset_row(ui::Page& page, Rect box, const Editable<typename Game::Rules>& rules) {
    using Rules = typename Game::Rules;
    const std::vector<Preset<Rules>>& all = presets<Rules>();
    std::vector<ui::Option> options;
    options.reserve(all.size());
    for (const Preset<Rules>& preset : all) {
        options.push_back({"preset-" + preset.id, words::preset_title(preset.id)});
    }
    const auto chosen = std::ranges::find_if(all, [&](const Preset<Rules>& preset) {
        return with_preset(rules.value, preset.rules) == rules.value;
    });
    ui::segmented(
        page, box.cut_top(ui::theme::finger, 5), options, static_cast<int>(chosen - all.begin()),
        rules.edit([](Rules& next, int place) { next = with_preset(next, presets<Rules>()[place].rules); }));
    ui::paragraph(page,
                  chosen == all.end() ? tr("Your own house rules. Pick a set above to start afresh.")
                                      : words::preset_summary(kind_of<Game>, chosen->id),
                  box, {ui::theme::body(15), ui::theme::soft_ink}, ui::Hang::top);
}

} // namespace

template <DiceGame Game>
void put_rules_tab(ui::Page& page, Rect room, const Editable<typename Game::Rules>& rules, Paging& paging) {
    // On a narrow card an explanation may need a second line.
    const double pitch = room.w < 700 ? 110 : 89;
    put_preset_row<Game>(page, room.cut_top(pitch - 3), rules);
    const Rect footer = room.cut_bottom(ui::theme::finger, 2);
    const auto& all = house_rules<typename Game::Rules>();
    paging.put(page, room, footer.centred(280, footer.h), static_cast<int>(all.size()), pitch,
               [&](int item, Rect row) { put_rule_row(page, row, all[item], rules); });
}

template void put_rules_tab<snakes::Game>(ui::Page&, Rect, const Editable<snakes::Rules>&, Paging&);
template void put_rules_tab<elimination::Game>(ui::Page&, Rect, const Editable<elimination::Rules>&, Paging&);

} // namespace pegs
