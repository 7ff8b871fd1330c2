#include "shell/screens.hpp"

#include "engine/words/words.hpp"
#include "shell/setup/parts.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

ui::Block rules_in_force(const AnyRules& rules) {
    const auto lines = mapped(rules.game().rules_in_force(rules), [](const std::string& line) {
        return ui::with_icon("check", theme::teal, ui::text(line, {theme::body(15)}), 16).wide({280});
    });
    return ui::well(ui::column({ui::text(tr("Rules in force: {0}", rules.game().rules_title(rules)),
                                         {theme::display(19)}),
                                ui::grid(lines, 10, 2)},
                               6)
                        .middle());
}

ui::Block lesson_card(const ui::Page& page, const Lesson& lesson, Felt felt) {
    return ui::column({on_felt(ui::figure(lesson_size, 0.4, lesson.picture)
                                   .tall({page.upright() ? page.size().h * 0.14 : page.by_room(70, 150)})
                                   .at_most({ui::unlimited, 0}),
                               felt),
                       ui::text(lesson.title, {theme::display(21)}),
                       ui::text(lesson.text, {theme::body(), theme::soft_ink})},
                      6);
}

ui::Block help_page(const ui::Page& page, const GameView& view, const AnyRules& rules) {
    const auto lessons = mapped(view.lessons(rules), [&](const Lesson& lesson) {
        return lesson_card(page, lesson, view.look().felt);
    });
    const ui::Block keys =
        ui::text(view.keys_help(rules) + ' ' +
                     tr("Arrows or Tab move, Enter presses, Escape goes back, and F11 fills the screen."),
                 ui::small_print);
    return ui::column({ui::grid(lessons, 18), rules_in_force(rules).grown(), keys}, 12);
}

} // namespace

void HelpDialog::compose(ui::Page& page) {
    const GameView& view = view_of(views_, *game_);
    const int chosen = place_of(views_, game_, [](const auto& one) { return &one->info(); });
    // All games get the same height, so that the buttons stay under the pointer.
    const auto pages = mapped(
        views_, [&](const auto& one) { return help_page(page, *one, setups_.at(&one->info()).rules); });
    const ui::Block next_seed = next_seed_
                                    ? ui::text(tr("The next new game will use the seed {0}.", *next_seed_),
                                               {theme::bold(), theme::teal})
                                    : ui::Block();

    const auto seed = [this, &view](const std::string& label) {
        return ui::button(
            {"seed", label,
             [this, &view] { open_dialog<SeedDialog>(stage(), view.session().match(), next_seed_); }},
            {.icon = "die"});
    };
    const ui::Control settings{"settings", tr("Settings"), [this] { navigator_.open_settings(); }};
    // Part of a seed is worse than none, and the button leads to all of it.
    const ui::Block foot = ui::fitting(
        {ui::row({seed(tr("Seed: {0}", view.session().match().cup().seed)),
                  ui::button(settings, {.icon = "cog"}), ui::spring(), close_button()},
                 12),
         ui::flow({seed(tr("Seed…")), ui::icon_button(settings, "cog"), close_button().grown()}, 12)});
    const ui::Block body = ui::column({next_seed, ui::one_of(pages, chosen)}, 12);
    ui::put_dialog(page, {1040}, heading(chosen), ui::scroll(std::string(game_->id), body), foot);
}

ui::Block HelpDialog::heading(int chosen) {
    const auto games = mapped(views_, [](const auto& view) {
        return ui::Option{"help-" + std::string(view->info().id), view->info().title()};
    });
    return ui::flow({title(tr("How to play")).grown(),
                     ui::segmented(games, chosen, [this](int place) { game_ = &nth(views_, place)->info(); })
                         .wide({340, 440})
                         .grown(0.01)},
                    12);
}

bool HelpDialog::key(const ui::KeyPressed& input) {
    return Dialog::key(input) || act_on(input, {{ui::Key::help, [this] { close(); }}});
}

} // namespace pegs
