#include "shell/setup/scene.hpp"

#include "base/translate.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace pegs {
namespace {

ui::Block forecast_card(const Forecast& lines) {
    const ui::Block headline = ui::row({ui::only_if(lines.warns, ui::icon("warning", 22, theme::red)),
                                        ui::text(lines.headline, ui::centred(theme::bold(18))).grown()},
                                       8);
    return ui::well(
        ui::column({headline.centre(), ui::text(lines.detail, ui::centred(theme::body(15), theme::soft_ink))})
            .middle(),
        lines.warns);
}

} // namespace

SetupScene::SetupScene(ui::Stage& stage, Navigator& navigator, const GameView& view,
                       SettingsInForce& settings, Worker& worker, SetupTab tab)
    : stage_(stage), navigator_(navigator), view_(view), settings_(settings), worker_(worker), tab_(tab),
      part_(view.setup_part()) {}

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
    const Tool back{{"menu", tr("Menu"), [this] { navigator_.open_menu(); }}, "back"};
    const Tool help{{"help", tr("Help"), [this] { navigator_.open_help(game()); }}, "help"};
    const std::string key = fmt::format("tab {}", static_cast<int>(tab_));
    const ui::Block tab = ui::column({tabs(), ui::scroll(key, open_tab(), 6)}, 12);
    const ui::Block choices = ui::card(tab);
    const ui::Block preview = on_felt(part_->preview(setup()), view_.look().felt).grown();
    const ui::Block play =
        ui::button({"play", tr("Play"), [this] { navigator_.play(game()); }, !why_unplayable_},
                   {ui::ButtonKind::main, "play", 26});
    const ui::Block name =
        ui::column({ui::text(game().title(), ui::centred(theme::display(21))),
                    ui::text(game().rules_title(setup().rules), ui::centred(theme::bold(15), theme::teal))});

    ui::Block both;
    if (!page.upright() && page.size().w >= 390 + 230 * page.text_scale()) {
        const ui::Block outcome =
            ui::column({ui::scroll("outcome", ui::column({preview, name, outlook()}, 8), 3), play}, 10);
        both = ui::panes(
            {choices.sized({390}).grown(2), ui::card(outcome, 16).sized({200 * page.text_scale()}).grown()},
            18);
    } else {
        const ui::Block small =
            preview.sized({page.size().w * 0.3}).tall({page.by_room(0.1, 0.36) * page.size().h}).grown(0);
        const ui::Block words = ui::column({name, outlook().grown()}, 6);
        const ui::Block outcome = ui::column(
            {ui::fitting({ui::only_if(!why_unplayable_, ui::panes({small, words.grown()}, 12)), words}),
             play},
            10);
        both = ui::column({choices.grown(), ui::card(outcome, 16).at_most({ui::unlimited, 0})}, 18);
    }
    put_table(page);
    const ui::Block heading = screen_heading(
        back, tr("Players & rules"), {share_tool([this] { navigator_.share(setup(), std::nullopt); }), help});
    // With large text all else scrolls, and Play stays.
    const ui::Block rest = ui::scroll("all " + key, ui::column({tab, name, outlook()}, 12), 2);
    const Rect room = ui::screen_room(page);
    ui::put_screen(
        page, ui::first_within(page, {room.w, room.h},
                               {ui::column({heading, both.grown()}, 12).sized({}),
                                ui::column({heading, ui::card(ui::column({rest, play}, 10)).grown()}, 12)}));
}

ui::Block SetupScene::tabs() {
    std::vector<SetupTab> all;
    std::vector<ui::Option> options;
    const auto offer = [&](SetupTab tab, ui::Option option) {
        all.push_back(tab);
        options.push_back(std::move(option));
    };
    offer(SetupTab::players, {"tab-players", tr("Players"), "people"});
    offer(SetupTab::rules, {"tab-rules", tr("Rules"), "die"});
    if (const std::optional<ui::Option> own = part_->tab()) {
        offer(SetupTab::own, *own);
    }
    offer(SetupTab::aids, {"tab-aids", tr("Extras"), "hand"});
    return ui::tabs(options, place_of(all, tab_), [this, all](int place) { tab_ = nth(all, place); });
}

ui::Block SetupScene::open_tab() {
    switch (tab_) {
    case SetupTab::players:
        return players_tab(stage_, view_, settings_, recognition_);
    case SetupTab::rules:
        return rules_tab(rules());
    case SetupTab::own:
        return part_->tab_page(rules());
    default:
        return aids_tab(stage_, navigator_, view_, settings_);
    }
}

ui::Block SetupScene::outlook() {
    if (!why_unplayable_) {
        const Forecaster* found = forecast_.result();
        return forecast_card(found != nullptr ? (*found)(setup())
                                              : Forecast{tr("Working it out…"), tr("You can play at once.")});
    }
    ui::Block cure;
    if (const std::optional<AnyRules>& cured = why_unplayable_->cured) {
        cure = ui::button({"cure", tr("Make that change"),
                           rules().edit([mended = *cured](AnyRules& next) { next = mended; })},
                          {ui::ButtonKind::gold, "check"});
    }
    return ui::well(ui::column({ui::with_icon("warning", theme::red,
                                              ui::text(tr("This cannot be played"), {theme::bold(17)})),
                                ui::text(why_unplayable_->text), cure},
                               6),
                    true);
}

bool SetupScene::key(const ui::KeyPressed& input) {
    return act_on(input, {{ui::Key::escape, [this] { navigator_.open_menu(); }},
                          {ui::Key::help, [this] { navigator_.open_help(game()); }}});
}

} // namespace pegs
