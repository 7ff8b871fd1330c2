#include "shell/screens.hpp"

#include "engine/words/words.hpp"
#include "shell/setup/parts.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

constexpr double rule_line_height = 40;

void put_rules_in_force(ui::Page& page, Rect room, const AnyRules& rules) {
    room = ui::well(page, room, 14).inset(16, 6);
    ui::label(page, tr("Rules in force: {0}", rules.game().rules_title(rules)), room.cut_top(32),
              {theme::display(19)});
    const std::vector<std::string> lines = rules.game().rules_in_force(rules);
    for (int line = 0; line < std::ssize(lines); ++line) {
        Rect cell = room.column(line % 2, 2, 16).moved(0, rule_line_height * std::floor(line / 2.0));
        cell.h = rule_line_height;
        ui::icon(page, "check", cell.cut_left(16, 8).centre(), 16, theme::teal);
        ui::paragraph(page, nth(lines, line), cell, {theme::body(15)});
    }
}

} // namespace

void HelpDialog::compose(ui::Page& page) {
    // All games get the same height, so that the buttons stay under the pointer.
    int rows = 0;
    for (const auto& [game, setup] : setups_) {
        rows = std::max(rows, static_cast<int>(game->rules_in_force(setup.rules).size() + 1) / 2);
    }
    const double rules_height = 44 + rule_line_height * rows;
    const GameView& view = view_of(views_, *game_);
    const AnyRules& rules = setups_.at(game_).rules;
    const double more_for_keys =
        std::clamp(page.size().h - 516 - rules_height, 0.0, page.larger_text() ? 44.0 : 22.0);
    Rect room = ui::dialog(page, {std::min(page.size().w - 40, 1040.0), 492 + rules_height + more_for_keys});
    Rect top = room.cut_top(theme::finger, 16);
    const double tab_width = std::min(220.0, top.w * 0.7 / static_cast<double>(views_.size()));
    for (auto last = views_.rbegin(); last != views_.rend(); ++last) {
        const GameInfo* game = &(*last)->info();
        const bool chosen = game == game_;
        ui::button(page,
                   ui::choice({"help-" + std::string(game->id), game->title(), top.cut_right(tab_width, 12),
                               [this, game] { game_ = game; }},
                              chosen),
                   {chosen ? ui::ButtonKind::resume : ui::ButtonKind::paper, chosen ? "check" : ""});
    }
    top.cut_left(ui::label(page, tr("How to play"), top, {theme::display(30)}).w, 12);
    // Part of a seed is worse than none, and the button leads to all of it.
    const std::string seed = tr("Seed: {0}", view.session().match().cup().seed);
    const double seed_width = page.width(seed, theme::bold(ui::ButtonStyle{}.size)) + 50;
    const bool seed_fits = seed_width <= top.w;
    ui::button(page,
               {"seed", seed_fits ? seed : tr("Seed…"),
                top.cut_right(std::min(top.w, seed_fits ? std::max(seed_width, 220.0) : 220.0)),
                [this, &view] { open_dialog<SeedDialog>(stage(), view.session().match(), next_seed_); }},
               {.icon = "die"});

    Rect bottom = room.cut_bottom(58 + more_for_keys, 14);
    put_close_button(page, bottom.cut_right(160, 12).centred(160, 58));
    ui::button(page,
               {"settings", tr("Settings"), bottom.cut_right(170, 18).centred(170, theme::finger),
                [this] { navigator_.open_settings(); }},
               {.icon = "cog"});

    ui::paragraph(page,
                  view.keys_help(rules) + ' ' +
                      tr("Arrows or Tab move, Enter presses, Escape goes back, and F11 fills the screen."),
                  bottom, ui::small_print);
    put_rules_in_force(page, room.cut_bottom(rules_height, 6), rules);

    const std::vector<Lesson> steps = view.lessons(rules);
    for (int step = 0; step < std::ssize(steps); ++step) {
        Rect column = room.column(step, count_of(steps), 18);
        const Rect felt = column.cut_top(144, 10);
        put_felt(page, felt, view.look().felt);
        nth(steps, step).picture(page, felt.centre());
        ui::label(page, nth(steps, step).title, column.cut_top(34, 2), {theme::display(21)});
        ui::paragraph(page, nth(steps, step).text, column, {theme::body(), theme::soft_ink}, ui::Hang::top);
    }
}

bool HelpDialog::key(const ui::KeyPressed& input) {
    return Dialog::key(input) || act_on(input, {{ui::Key::help, [this] { close(); }}});
}

} // namespace pegs
