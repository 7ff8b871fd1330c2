#include "shell/screens.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

struct MenuLayout {
    Rect banner;
    Rect cards;
    Rect links;

    Rect card(std::size_t place, std::size_t count) const {
        return cards.column(static_cast<int>(place), static_cast<int>(count), 32);
    }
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
              ui::centred(theme::body(17), theme::tan));
    put_die(page, 5, 6, 12, middle + Point{-390, 18}, 0.58);
    put_die(page, 3, 6, -14, middle + Point{-334, -2}, 0.58);
    put_token(page, 1, middle + Point{336, 26}, 1.25, true);
    put_token(page, 0, middle + Point{386, 40}, 1.2, true);
}

void put_links(ui::Page& page, Rect strip, const std::vector<MenuLink>& links) {
    constexpr double widest_link = 190;
    const int count = count_of(links);
    strip = strip.centred(std::min(strip.w, count * widest_link), strip.h);
    for (int place = 0; place < count; ++place) {
        const MenuLink& link = nth(links, place);
        ui::button(page, {link.id, link.label, strip.column(place, count, 12), link.press},
                   {ui::ButtonKind::link, link.icon});
    }
}

/// Who would play, and by which rules. Names that do not fit give way to their number.

void put_choice_line(ui::Page& page, Rect line, const Setup& setup, bool can_be_played) {
    if (!can_be_played) {
        ui::icon(page, "warning", line.cut_left(24, 10).centre(), 22, theme::red);
        ui::label(page, tr("These rules need a change before play."), line, {theme::bold(), theme::red});
        return;
    }
    const int count = setup.players();
    const std::string rules = setup.game().rules_title(setup.rules);
    ui::icon(page, "people", line.cut_left(24, 10).centre(), 22, theme::soft_ink);
    const std::string by_name = tr("{0} · {1}", words::listing(words::player_names(setup.seats)), rules);
    const bool named = std::ranges::count(setup.seats, std::string(), &Seat::name) < count;
    ui::label(page,
              named && page.width(by_name, theme::body()) <= line.w
                  ? by_name
                  : tr_n("{0} player · {1}", "{0} players · {1}", count, rules),
              line, {theme::body(), theme::soft_ink});
}

} // namespace

MenuScene::MenuScene(ui::Stage& stage, Navigator& navigator, const GameViews& views,
                     const SettingsInForce& settings)
    : stage_(stage), navigator_(navigator), views_(views), settings_(settings) {
    for (const auto& view : views) {
        playable_[&view->info()] = view->info().playable(settings.chosen(view->info()).rules);
    }
}

void MenuScene::compose(ui::Page& page) {
    const MenuLayout layout = lay_out_menu(page.size());
    put_table(page);
    put_banner(page, layout.banner);
    std::vector<MenuLink> links;
    for (std::size_t place = 0; place < views_.size(); ++place) {
        put_game_card(page, *views_[place], layout.card(place, views_.size()));
        std::ranges::copy(views_[place]->links(), std::back_inserter(links));
    }
    links.insert(links.end(),
                 {{"history", tr("History"), "clock", [this] { navigator_.open_history(); }},
                  {"settings", tr("Settings"), "cog", [this] { navigator_.open_settings(); }},
                  {"help", tr("Help"), "help", [this] { navigator_.open_help(views_.front()->info()); }}});
    if (!stage_.browser()) {
        links.push_back({"quit", tr("Quit"), "quit", [this] { stage_.quit(); }});
    }
    put_links(page, layout.links, links);
}

void MenuScene::put_game_card(ui::Page& page, const GameView& view, Rect box) {
    const GameInfo& game = view.info();
    const Setup& chosen = settings_.chosen(game);
    const std::string id(game.id);
    ui::card(page, box, 24);
    const Rect picture = card_picture(box);
    put_felt(page, picture, view.look().felt);
    put_drawing(page, "illustration " + id, view.look().illustration, picture.centre(),
                std::min(1.0, picture.w / 460));

    Rect room = box.inset(28, 24);
    room.h += 6;
    room.cut_top(picture.h + 2);
    ui::label(page, game.title(), room.cut_top(40), {theme::display(30)});
    const Rect subtitle = room.cut_top(43, 7);
    Rect buttons = room.cut_top(64, 12);
    const Rect setup = buttons.cut_right(std::min(190.0, buttons.w / 2), 14).inset(0, 4);
    ui::button(page,
               ui::described({"play-" + id, tr("Play"), buttons, [this, &game] { navigator_.play(game); }},
                             game.title()),
               {ui::ButtonKind::main, "play", 26});
    ui::button(page,
               ui::described({"setup-" + id, tr("Players & rules"), setup,
                              [this, &game] { navigator_.open_setup(game, SetupTab::players); }},
                             game.title()),
               {ui::ButtonKind::paper, "people", 15});
    if (const std::optional<std::string> state = words::state_of_play(view.session())) {
        put_choice_line(page, subtitle, chosen, playable_.at(&game));
        ui::button(page,
                   ui::preferred(ui::described(
                       {"continue-" + id, tr("Continue"), room, [this, &game] { navigator_.resume(game); }},
                       game.title())),
                   {ui::ButtonKind::resume, "play", 21, *state});
    } else {
        page.draw(ui::Panel{.box = room.cut_top(1, 8), .fill = theme::divider});
        put_choice_line(page, room, chosen, playable_.at(&game));
        ui::paragraph(page, view.pitch(chosen.rules), subtitle, {theme::body(), theme::soft_ink});
    }
}

bool MenuScene::key(const ui::KeyPressed& input) {
    return act_on(input, {{ui::Key::help, [this] { navigator_.open_help(views_.front()->info()); }}});
}

void MenuScene::stray_click(Point at, Size page) {
    // A child who cannot read reaches for the picture.
    for (std::size_t place = 0; place < views_.size(); ++place) {
        if (!card_picture(lay_out_menu(page).card(place, views_.size())).contains(at)) {
            continue;
        }
        if (const GameView& view = *views_[place]; view.session().match().under_way()) {
            navigator_.resume(view.info());
        } else {
            navigator_.play(view.info());
        }
    }
}

} // namespace pegs
