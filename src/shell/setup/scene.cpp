#include "shell/setup/scene.hpp"

#include "engine/words/house_rules.hpp"
#include "shell/app.hpp"
#include "table/artwork.hpp"
#include "table/screen_parts.hpp"
#include "ui/choices.hpp"

namespace pegs {

template <DiceGame Game>
SetupScene<Game>::SetupScene(App& app, SetupTab tab) : app_(app), tab_(tab) {
    if constexpr (kind_of<Game> == GameKind::snakes) {
        const snakes::Board& chosen = setup().rules.board;
        std::vector<snakes::Board> others = app.dropped_boards().all();
        others.push_back(chosen);
        boards_ = snakes::board_offers(app.folder(), others);
        for (int item = 0; item < std::ssize(boards_); ++item) {
            if (boards_[item].board == chosen) {
                board_pages_.reveal(item);
                break;
            }
        }
    }
    study_rules();
}

template <DiceGame Game>
const Setup<Game>& SetupScene<Game>::setup() const {
    return of<Game>(app_.chosen());
}

template <DiceGame Game>
template <class Value>
Editable<Value> SetupScene<Game>::editable(Value Setup<Game>::*part) {
    return {setup().*part, [this, part](Value value) {
                Setup<Game> next = setup();
                next.*part = std::move(value);
                app_.choose(next);
                if constexpr (std::same_as<Value, Rules>) {
                    study_rules();
                }
            }};
}

template <DiceGame Game>
void SetupScene<Game>::study_rules() {
    hitch_ = find_hitch(setup().rules);
    preview_.prepare(setup().rules);
}

template <DiceGame Game>
void SetupScene<Game>::compose(ui::Page& page) {
    put_table(page);
    Rect room = page.area().centred(std::min(page.size().w - 40, 1200.0), 684).moved(0, -3);
    put_heading(page, room.cut_top(ui::theme::finger, 12));
    const Rect outcome = room.cut_right(std::max(300.0, room.w / 3), 18);
    ui::card(page, room);
    room = room.inset(18);
    put_tabs(page, room.cut_top(ui::theme::finger, 16));
    put_open_tab(page, room);
    ui::card(page, outcome);
    put_outcome(page, outcome.inset(16));
}

template <DiceGame Game>
void SetupScene<Game>::put_heading(ui::Page& page, Rect strip) {
    ui::button(page, {"menu", tr("Menu"), strip.cut_left(120, 20), [this] { app_.open_menu(); }},
               {ui::ButtonKind::on_table, "back"});
    put_help_button(page, strip.cut_right(ui::theme::finger, 16), [this] { app_.open_help(kind_of<Game>); });
    strip.cut_left(
        ui::label(page, tr("Players & rules"), strip, {ui::theme::display(30), ui::theme::cream}).w, 16);
    ui::label(page, words::game_title(kind_of<Game>), strip,
              {ui::theme::display(21), ui::theme::tan, ui::Align::right});
}

template <DiceGame Game>
void SetupScene<Game>::put_tabs(ui::Page& page, Rect strip) {
    std::vector<SetupTab> tabs;
    std::vector<ui::Option> options;
    const auto offer = [&](SetupTab tab, ui::Option option) {
        tabs.push_back(tab);
        options.push_back(std::move(option));
    };
    offer(SetupTab::players, {"tab-players", tr("Players"), "people"});
    offer(SetupTab::rules, {"tab-rules", tr("Rules"), "die"});
    if (!boards_.empty()) {
        offer(SetupTab::board, {"tab-board", tr("Board"), "board"});
    }
    offer(SetupTab::aids, {"tab-aids", tr("Extras"), "hand"});
    ui::tabs(page, strip, options, static_cast<int>(std::ranges::find(tabs, tab_) - tabs.begin()),
             [this, tabs](int place) { tab_ = tabs[place]; });
}

template <DiceGame Game>
void SetupScene<Game>::put_open_tab(ui::Page& page, Rect room) {
    switch (tab_) {
    case SetupTab::players:
        put_players_tab(page, room, app_, editable(&Setup<Game>::seats));
        break;
    case SetupTab::rules:
        put_rules_tab<Game>(page, room, editable(&Setup<Game>::rules), rule_pages_);
        break;
    case SetupTab::board:
        if constexpr (kind_of<Game> == GameKind::snakes) {
            put_board_tab(page, room, app_, boards_, editable(&Setup<Game>::rules), board_pages_);
        }
        break;
    case SetupTab::aids:
        put_aids_tab(page, room, app_, kind_of<Game>, editable(&Setup<Game>::aids));
        break;
    }
}

template <DiceGame Game>
void SetupScene<Game>::put_outcome(ui::Page& page, Rect room) {
    const Rect play = room.cut_bottom(64, 12);
    if (hitch_) {
        put_hitch(page, room.cut_bottom(270, 12), *hitch_);
    } else {
        forecast_.put(page, room.cut_bottom(82, 6), app_.worker(), setup());
        ui::label(page, words::rules_title(setup().rules), room.cut_bottom(34, 8),
                  {ui::theme::display(24), ui::theme::ink, ui::Align::centre});
    }
    preview_.put(page, room, setup());
    ui::button(page, {"play", tr("Play"), play, [this] { app_.play(kind_of<Game>); }, !hitch_},
               {ui::ButtonKind::main, "play", 26});
}

template <DiceGame Game>
void SetupScene<Game>::put_hitch(ui::Page& page, Rect box, const Hitch<Rules>& hitch) {
    ui::callout(page, box, true);
    Rect room = box.inset(12);
    Rect top = room.cut_top(28, 6);
    ui::icon(page, "warning", top.cut_left(24, 8).centre(), 24, ui::theme::red);
    ui::label(page, tr("This cannot be played"), top, {ui::theme::bold(17)});
    if (hitch.cured) {
        ui::button(
            page,
            {"cure", tr("Make that change"), room.cut_bottom(ui::theme::finger, 6),
             editable(&Setup<Game>::rules).edit([cured = *hitch.cured](Rules& next) { next = cured; })},
            {ui::ButtonKind::gold, "check"});
    }
    ui::paragraph(page, hitch.text, room, {ui::theme::body()}, ui::Hang::top);
}

template <DiceGame Game>
bool SetupScene<Game>::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::escape) {
        app_.open_menu();
    } else if (input.key == ui::Key::help) {
        app_.open_help(kind_of<Game>);
    }
    return input.key == ui::Key::escape || input.key == ui::Key::help;
}

template <DiceGame Game>
void SetupScene<Game>::scroll(int lines, Point /*at*/, Size /*page*/) {
    if (tab_ == SetupTab::rules) {
        rule_pages_.turn(lines);
    } else if (tab_ == SetupTab::board) {
        board_pages_.turn(lines);
    }
}

template class SetupScene<snakes::Game>;
template class SetupScene<elimination::Game>;

} // namespace pegs
