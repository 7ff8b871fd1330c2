// The buttons that all tables have.
#include "table/table_scene.hpp"

#include "base/translate.hpp"
#include "ui/widgets.hpp"

namespace pegs {

ui::Block TableScene::heading(const ui::Blocks& between) {
    if (watched()) {
        return watcher_.heading();
    }
    Navigator& navigator = kit_.navigator;
    const GameInfo& game = match().info();
    std::vector<Tool> tools{{{"help", tr("Help"), [&] { navigator.open_help(game); }}, "help"},
                            {{"restart", tr("Restart"), [&] { navigator.restart(game); }}, "restart"},
                            {{"menu", tr("Menu"), [&] { navigator.open_menu(); }}, "menu"}};
    if (kit_.preferences.show_odds && match().setup().anyone_has(&Aids::count_yourself)) {
        tools.insert(
            tools.begin(),
            {ui::choice({"odds", tr("Odds"), [this] { odds_hidden_ = !odds_hidden_; }}, !odds_hidden_),
             "chart"});
    }
    if (const std::optional<Match>& same = session().same_dice) {
        tools.insert(tools.begin(), {{"same-dice", tr("Seed {0} again", same->cup().seed),
                                      [&] { navigator.play_same_dice(game); }},
                                     "die"});
    }
    const bool tagged = match().practice() || match().cup().chosen || session().same_dice;
    const std::string dice = match().cup().chosen ? tr("Seed {0}", match().cup().seed) : tr("New dice");
    const std::string tag = match().practice() ? tr("Practice game") : dice;
    const ui::Block remark = ui::only_if(tagged, ui::row({ui::tag(tag, theme::teal)}));
    const auto titled = [&](const ui::Block& title) {
        return ui::column({title.read_as(""), remark}).grown();
    };
    const auto size = [&](double type) {
        return ui::TextStyle{theme::display(tagged ? 19 : type), theme::cream};
    };
    const std::string title = game.title_for(match().setup().rules);
    const ui::Block named = titled(ui::fitting({ui::line(title, size(26)), ui::line(title, size(21))}));
    const ui::Block icons = tool_row(tools, false);
    const ui::Block last = between.back().grown();
    return ui::fitting({ui::row({named, between.front().grown(), tool_row(tools, true)}, 12),
                        ui::row({named, between.front().grown(), icons}, 12),
                        ui::row({named, last, icons}, 12),
                        ui::row({titled(ui::text(title, size(21))), last, icons}, 12),
                        ui::row({remark, last ? last : ui::spring(), icons}, 12),
                        ui::column({remark, ui::flow({last ? last : ui::spring(), icons}, 12)}, 4)})
        .on([title](ui::Page& page, Rect /*box*/) { page.title = title; });
}

ui::Block TableScene::ways_on() {
    const Seats& seats = match().setup().seats;
    const bool may_go_on = can_play_on(match());
    const bool person_is_out =
        may_go_on && std::ranges::count(seats, Brain::human, &Seat::brain) >
                         (nth(seats, match().game().winners().front()).is_computer() ? 0 : 1);
    const ui::Control again{"play-again", tr("Play again"),
                            [this] { kit_.navigator.restart(match().info()); }, true, !person_is_out};
    const ui::Control review{"review", tr("Review"),
                             [this] { kit_.navigator.open_review(match(), solver()); }};
    const ui::ButtonStyle style{ui::ButtonKind::resume, "restart", 21};
    const Tool share = share_tool([this] { kit_.navigator.share(match().setup(), match().cup()); });
    const ui::Block send = ui::icon_button(share.control, share.icon);
    const ui::Block both = ui::by_ems(
        {{12.2, ui::flow({ui::button(again, style).grown(2),
                          ui::panes({ui::button(review, {.size = 21}).grown(), send}, 8).grown()},
                         8)},
         {0,
          ui::panes({ui::short_button(again, style).grown(), ui::icon_button(review, "chart"), send}, 8)}});
    const ui::Block on = ui::short_button(
        {"play-on", tr("Play on"), [this] { play_on(); }, true, person_is_out},
        {person_is_out ? ui::ButtonKind::main : ui::ButtonKind::paper, "flag", person_is_out ? 24.0 : 20});
    return ui::column({ui::only_if(may_go_on, on), both}, 8);
}

ui::Block TableScene::with_undo(const ui::Block& next) {
    const Setup& setup = match().setup();
    if (watched() ||
        !(setup.own_dice || (setup.anyone_has(&Aids::take_back) && setup.game().has_choices(setup.rules)))) {
        return next;
    }
    const ui::Control control{"undo", tr("Take back"), [this] { undo(); },
                              tapped_.count() > 0 || match().before_slip().has_value()};
    if (match().game().over() && !control.enabled) {
        return next;
    }
    const auto beside = [&](ui::Caption caption) {
        return ui::panes({ui::button(control, {.icon = "undo", .caption = caption})
                              .wide({0, 56})
                              .grown(next ? 0 : 1)
                              .at_most({ui::unlimited, 66}),
                          next.grown()},
                         8);
    };
    return ui::by_ems({{next ? 24 : 11, beside(next ? ui::Caption::below : ui::Caption::beside)},
                       {0, beside(ui::Caption::none)}});
}

ui::Block TableScene::tray(const Throw& shown) {
    return dice_tray(shown).on(
        [this](ui::Page& page, Rect box) { page.on_tap(box, [this](Point /*at*/) { roll(); }); });
}

ui::Block TableScene::hint_and_coach() {
    const bool open = advice_.coach_open;
    const auto flip = [this, open] {
        advice_.coach_open = coach_unsaid_ = !open;
        advice_asked();
        say_what_is_due();
    };
    const auto captioned = [&](ui::Caption caption) {
        return ui::panes({ui::button({"hint", tr("Hint"), [this] { ask_for_hint(); }, person_chooses()},
                                     {.kind = ui::ButtonKind::gold, .icon = "hint", .caption = caption})
                              .grown(),
                          ui::button(ui::choice({"coach", tr("Coach"), flip, coach_can_speak()}, open),
                                     {.kind = open ? ui::ButtonKind::resume : ui::ButtonKind::paper,
                                      .icon = open ? "check" : "chart",
                                      .caption = caption})
                              .grown()},
                         8);
    };
    return ui::fitting(
        {captioned(ui::Caption::beside), captioned(ui::Caption::below), captioned(ui::Caption::none)});
}

} // namespace pegs
