#include "shell/menu_scene.hpp"

#include "engine/words/house_rules.hpp"
#include "games/elimination/art/pegs.hpp"
#include "games/snakes/art/illustrations.hpp"
#include "games/snakes/workshop/scene.hpp"
#include "shell/app.hpp"
#include "shell/history/scene.hpp"
#include "table/art/materials.hpp"
#include "table/artwork.hpp"
#include "table/hitch.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

namespace theme = ui::theme;

constexpr std::array menu_games{GameKind::snakes, GameKind::elimination};

struct MenuLayout {
    Rect banner;
    Rect cards;
    Rect links;

    Rect card(GameKind game) const { return cards.column(static_cast<int>(game), 2, 32); }
};

MenuLayout lay_out_menu(Size page) {
    Rect room = Rect{0, 0, page.w, page.h}.centred(std::min(page.w - 56, 1072.0), 720);
    return {
        .banner = room.cut_top(154), .cards = room.cut_top(488, 15), .links = room.cut_top(theme::finger)};
}

Rect card_picture(Rect card) {
    return card.inset(14).cut_top(222);
}

void put_banner(ui::Page& page, Rect box) {
    const Point middle{box.centre().x, box.y + 68};
    page.draw(ui::Image{"logo.svg", Rect::around(middle, 570, 96)});
    ui::label(page, tr("Two dice games for the whole family"), {box.x, box.y + 114, box.w, 24},
              {theme::body(17), theme::tan, ui::Align::centre});
    put_die(page, 5, 6, 12, middle + Point{-390, 18}, 0.58);
    put_die(page, 3, 6, -14, middle + Point{-334, -2}, 0.58);
    put_token(page, 1, middle + Point{336, 26}, 1.25, true);
    put_token(page, 0, middle + Point{386, 40}, 1.2, true);
}

struct MenuLink {
    std::string id;
    std::string label;
    std::string icon;
    std::function<void()> press;
};

void put_links(ui::Page& page, Rect strip, const std::vector<MenuLink>& links) {
    constexpr double widest_link = 190;
    const int count = static_cast<int>(links.size());
    strip = strip.centred(std::min(strip.w, count * widest_link), strip.h);
    for (int place = 0; place < count; ++place) {
        const MenuLink& link = links[place];
        ui::button(page, {link.id, link.label, strip.column(place, count, 12), link.press},
                   {ui::ButtonKind::link, link.icon});
    }
}

/// Who would play, and by which rules. Names that do not fit give way to their number.
template <DiceGame Game>
void put_choice_line(ui::Page& page, Rect line, const Setup<Game>& setup, bool can_be_played) {
    if (!can_be_played) {
        ui::icon(page, "warning", line.cut_left(24, 10).centre(), 22, theme::red);
        ui::label(page, tr("These rules need a change before play."), line, {theme::bold(), theme::red});
        return;
    }
    const int count = static_cast<int>(setup.seats.size());
    const std::string rules = words::rules_title(setup.rules);
    std::vector<std::string> names;
    names.reserve(setup.seats.size());
    for (int seat = 0; seat < count; ++seat) {
        names.push_back(words::player_name(setup.seats, seat));
    }
    ui::icon(page, "people", line.cut_left(24, 10).centre(), 22, theme::soft_ink);
    const std::string by_name = tr("{0} · {1}", words::listing(names), rules);
    const bool named = std::ranges::count(setup.seats, std::string(), &Seat::name) < count;
    ui::label(page,
              named && page.width(by_name, theme::body()) <= line.w
                  ? by_name
                  : tr_n("{0} player · {1}", "{0} players · {1}", count, rules),
              line, {theme::body(), theme::soft_ink});
}

} // namespace

MenuScene::MenuScene(App& app) : app_(app), snakes_playable_(playable(app.chosen().snakes.rules)) {}

void MenuScene::compose(ui::Page& page) {
    const MenuLayout layout = lay_out_menu(page.size());
    put_table(page);
    put_banner(page, layout.banner);
    for (const GameKind game : menu_games) {
        put_game_card(page, game, layout.card(game));
    }
    put_links(page, layout.links,
              {{"workshop", tr("Workshop"), "board", [this] { app_.show<snakes::WorkshopScene>(); }},
               {"history", tr("History"), "clock", [this] { app_.show<HistoryScene>(); }},
               {"settings", tr("Settings"), "cog", [this] { app_.open_settings(); }},
               {"help", tr("Help"), "help", [this] { app_.open_help(GameKind::snakes); }},
               {"quit", tr("Quit"), "quit", [this] { app_.quit(); }}});
}

void MenuScene::put_game_card(ui::Page& page, GameKind game, Rect box) {
    const bool snakes = game == GameKind::snakes;
    const std::string id(id_of(game));
    ui::card(page, box, 24);
    const Rect picture = card_picture(box);
    put_felt(page, picture, snakes ? draw::green_felt : draw::blue_felt);
    put_drawing(page, "illustration " + id,
                snakes ? snakes::art::snakes_illustration : elimination::art::elimination_illustration,
                picture.centre(), std::min(1.0, picture.w / 460));

    Rect room = box.inset(28, 24);
    room.h += 6;
    room.cut_top(picture.h + 2);
    ui::label(page, words::game_title(game), room.cut_top(40), {theme::display(30)});
    const Rect subtitle = room.cut_top(43, 7);
    const auto choice_line = [&](Rect line) {
        with_game(game, [&]<class Game>() {
            put_choice_line(page, line, of<Game>(app_.chosen()), !snakes || snakes_playable_);
        });
    };

    Rect buttons = room.cut_top(64, 12);
    const Rect setup = buttons.cut_right(190, 14).inset(0, 4);
    ui::button(page, {"play-" + id, tr("Play"), buttons, [this, game] { app_.play(game); }},
               {ui::ButtonKind::main, "play", 26});
    ui::button(page, {"setup-" + id, tr("Players & rules"), setup, [this, game] { app_.open_setup(game); }},
               {ui::ButtonKind::paper, "people", 15});
    if (const std::optional<std::string> standing = app_.games().standing(game)) {
        choice_line(subtitle);
        ui::button(page,
                   {.id = "continue-" + id,
                    .label = tr("Continue"),
                    .box = room,
                    .press = [this, game] { app_.resume(game); },
                    .preferred = true},
                   {ui::ButtonKind::resume, "play", 21, *standing});
    } else {
        page.draw(ui::Panel{.box = room.cut_top(1, 8), .fill = theme::divider});
        choice_line(room);
        ui::paragraph(page,
                      snakes ? tr("Climb the ladders, dodge the snakes, race to {0}.",
                                  app_.chosen().snakes.rules.board.squares())
                             : tr("Roll, add up and peg the holes. Lowest score wins."),
                      subtitle, {theme::body(), theme::soft_ink});
    }
}

bool MenuScene::key(const ui::KeyPressed& input) {
    if (input.key == ui::Key::help) {
        app_.open_help(GameKind::snakes);
    }
    return input.key == ui::Key::help;
}

void MenuScene::stray_click(Point at, Size page) {
    // A child who cannot read reaches for the picture.
    for (const GameKind game : menu_games) {
        if (!card_picture(lay_out_menu(page).card(game)).contains(at)) {
            continue;
        }
        if (app_.games().standing(game)) {
            app_.resume(game);
        } else {
            app_.play(game);
        }
    }
}

} // namespace pegs
