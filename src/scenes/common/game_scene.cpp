#include "scenes/common/game_scene.hpp"

#include "scenes/app.hpp"
#include "scenes/common/celebration.hpp"
#include "ui/widgets.hpp"
#include "words/table.hpp"

namespace pegs::scenes {

using words::tr;

std::string GameScene::name() const {
    return std::string(id_of(kind_));
}

bool GameScene::key(const ui::KeyPressed& input) {
    switch (input.key) {
    case ui::Key::space:
        roll();
        return true;
    case ui::Key::enter:
        return ending_.running(now());
    case ui::Key::escape:
        app_.open_menu();
        return true;
    case ui::Key::help:
        app_.open_help(kind_);
        return true;
    default:
        return false;
    }
}

ui::Rect GameScene::heading(ui::Page& page, ui::Rect strip, double title_size) {
    constexpr double gap = 8;
    constexpr auto on_table = ui::ButtonKind::on_table;
    const ui::Rect menu = strip.cut_right(94, gap);
    const ui::Rect again = strip.cut_right(106, gap);
    const ui::Rect help = strip.cut_right(ui::theme::finger, gap);
    ui::button(page, {"help", tr("Help"), help, [this] { app_.open_help(kind_); }},
               {.kind = on_table, .icon = "help", .icon_only = true});
    ui::button(page, {"restart", tr("Restart"), again, [this] { restart(); }}, {on_table, "restart", 15});
    ui::button(page, {"menu", tr("Menu"), menu, [this] { app_.open_menu(); }}, {on_table, "menu", 15});
    strip.cut_left(
        ui::label(page, words::game_title(kind_), strip, {ui::theme::display(title_size), ui::theme::cream})
            .w);
    return strip;
}

ui::Control GameScene::play_again(ui::Rect box) {
    return {.id = "play-again",
            .label = tr("Play again"),
            .box = box,
            .press = [this] { restart(); },
            .preferred = true};
}

void GameScene::restart() {
    app_.restart(kind_);
}

ui::Seconds GameScene::paced(ui::Seconds normal) const {
    switch (app_.speed()) {
    case Speed::slow:
        return normal * 1.6;
    case Speed::fast:
        return normal * 0.4;
    case Speed::instant:
        return 0;
    default:
        return normal;
    }
}

void GameScene::end_game(ui::Seconds start, bool won) {
    constexpr ui::Seconds time_to_notice = 0.8;
    ending_ = {start, time_to_notice};
    celebration_ = {start, won ? celebration_length : 0};
}

} // namespace pegs::scenes
