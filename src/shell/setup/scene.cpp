#include "shell/setup/scene.hpp"

#include "base/translate.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace pegs {
namespace {

void put_forecast(ui::Page& page, Rect box, const Forecast& lines) {
    ui::callout(page, box, lines.warns);
    Rect room = box.inset(10, 6);
    const bool wraps = page.width(lines.detail, theme::body(15)) > room.w;
    room = room.centred(room.w, wraps ? room.h : 50);
    Rect top = room.cut_top(28);
    if (lines.warns) {
        top = top.centred(std::min(top.w, page.width(lines.headline, theme::bold(18)) + 30), top.h);
        ui::icon(page, "warning", top.cut_left(22, 6).centre(), 22, theme::red);
    }
    ui::label(page, lines.headline, top, ui::centred(theme::bold(18)));
    ui::paragraph(page, lines.detail, room, ui::centred(theme::body(15), theme::soft_ink));
}

} // namespace

SetupScene::SetupScene(ui::Stage& stage, Navigator& navigator, const GameView& view,
                       SettingsInForce& settings, Worker& worker, SetupTab tab)
    : stage_(stage), navigator_(navigator), view_(view), settings_(settings), worker_(worker), tab_(tab),
      part_(view.setup_part()) {}

template <class Value>
Editable<Value> SetupScene::editable(Value Setup::*part) {
    return {setup().*part, [this, part](Value value) {
                Setup next = setup();
                next.*part = std::move(value);
                settings_.choose(std::move(next));
            }};
}

void SetupScene::study() {
    const Setup problem{setup().rules, plain_seats(setup().players())};
    if (std::exchange(studied_, problem) == problem) {
        return;
    }
    why_unplayable_ = game().why_unplayable(setup().rules);
    forecast_ = why_unplayable_ ? Task<Forecaster>()
                                : worker_.start(view_.forecast(setup().rules, setup().players()));
}

void SetupScene::compose(ui::Page& page) {
    study();
    put_table(page);
    Rect room = page.area().centred(std::min(page.size().w - 40, 1200.0), 684).moved(0, -3);
    put_heading(page, room.cut_top(theme::finger, 12));
    const Rect outcome = room.cut_right(std::max(300.0, room.w / 3), 18);
    ui::card(page, room);
    room = room.inset(18);
    put_tabs(page, room.cut_top(theme::finger, 16));
    put_open_tab(page, room);
    ui::card(page, outcome);
    put_outcome(page, outcome.inset(16));
}

void SetupScene::put_heading(ui::Page& page, Rect strip) {
    ui::button(page, {"menu", tr("Menu"), strip.cut_left(120, 20), [this] { navigator_.open_menu(); }},
               {ui::ButtonKind::on_table, "back"});
    put_help_button(page, strip.cut_right(theme::finger, 16), [this] { navigator_.open_help(game()); });
    strip.cut_left(ui::heading(page, tr("Players & rules"), strip, {theme::display(30), theme::cream}).w, 16);
    ui::label(page, game().title(), strip, ui::flush_right(theme::display(21), theme::tan));
}

void SetupScene::put_tabs(ui::Page& page, Rect strip) {
    std::vector<SetupTab> tabs;
    std::vector<ui::Option> options;
    const auto offer = [&](SetupTab tab, ui::Option option) {
        tabs.push_back(tab);
        options.push_back(std::move(option));
    };
    offer(SetupTab::players, {"tab-players", tr("Players"), "people"});
    offer(SetupTab::rules, {"tab-rules", tr("Rules"), "die"});
    if (const std::optional<ui::Option> own = part_->tab()) {
        offer(SetupTab::own, *own);
    }
    offer(SetupTab::aids, {"tab-aids", tr("Extras"), "hand"});
    ui::tabs(page, strip, options, place_of(tabs, tab_),
             [this, tabs](int place) { tab_ = nth(tabs, place); });
}

void SetupScene::put_open_tab(ui::Page& page, Rect room) {
    switch (tab_) {
    case SetupTab::players:
        put_players_tab(page, room, stage_, editable(&Setup::seats));
        break;
    case SetupTab::rules:
        put_rules_tab(page, room, editable(&Setup::rules), rule_pages_);
        break;
    case SetupTab::own:
        part_->put_tab(page, room, editable(&Setup::rules));
        break;
    case SetupTab::aids:
        put_aids_tab(page, room, stage_, view_, settings_, editable(&Setup::aids));
        break;
    }
}

void SetupScene::put_outcome(ui::Page& page, Rect room) {
    const Rect play = room.cut_bottom(64, 12);
    if (why_unplayable_) {
        put_why_unplayable(page, room.cut_bottom(270, 12), *why_unplayable_);
    } else {
        const Forecaster* found = forecast_.result();
        put_forecast(page, room.cut_bottom(82, 6),
                     found != nullptr ? (*found)(setup())
                                      : Forecast{tr("Working it out…"), tr("You can play at once.")});
        ui::label(page, game().rules_title(setup().rules), room.cut_bottom(34, 8),
                  ui::centred(theme::display(24)));
    }
    put_felt(page, room, view_.look().felt);
    part_->put_preview(page, room.inset(14), setup());
    ui::button(page, {"play", tr("Play"), play, [this] { navigator_.play(game()); }, !why_unplayable_},
               {ui::ButtonKind::main, "play", 26});
}

void SetupScene::put_why_unplayable(ui::Page& page, Rect box, const WhyUnplayable& why) {
    ui::callout(page, box, true);
    Rect room = box.inset(12);
    Rect top = room.cut_top(28, 6);
    ui::icon(page, "warning", top.cut_left(24, 8).centre(), 24, theme::red);
    ui::label(page, tr("This cannot be played"), top, {theme::bold(17)});
    if (why.cured) {
        ui::button(page,
                   {"cure", tr("Make that change"), room.cut_bottom(theme::finger, 6),
                    editable(&Setup::rules).edit([cured = *why.cured](AnyRules& next) { next = cured; })},
                   {ui::ButtonKind::gold, "check"});
    }
    ui::paragraph(page, why.text, room, {theme::body()}, ui::Hang::top);
}

bool SetupScene::key(const ui::KeyPressed& input) {
    return act_on(input, {{ui::Key::escape, [this] { navigator_.open_menu(); }},
                          {ui::Key::help, [this] { navigator_.open_help(game()); }}});
}

void SetupScene::scroll(int lines) {
    if (tab_ == SetupTab::rules) {
        rule_pages_.turn(lines);
    } else if (tab_ == SetupTab::own) {
        part_->scroll_tab(lines);
    }
}

} // namespace pegs
