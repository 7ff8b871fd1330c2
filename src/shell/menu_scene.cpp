#include "shell/screens.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"
#include "ui/widgets.hpp"

namespace pegs {
namespace {

ui::Block banner(const ui::Page& page) {
    const bool roomy = page.size().w >= 760 && page.size().h >= 560 * page.text_scale();
    const ui::Block logo =
        ui::figure({roomy ? 860.0 : 570.0, 104}, 0.36, [roomy](ui::Page& on, Point middle, double scale) {
            on.draw(ui::Image{"logo.svg", Rect::around(middle, 570 * scale, 96 * scale)});
            if (roomy) {
                put_die(on, 5, 6, 12, middle + Point{-390, 18} * scale, 0.58 * scale);
                put_die(on, 3, 6, -14, middle + Point{-334, -2} * scale, 0.58 * scale);
                put_token(on, 1, middle + Point{336, 26} * scale, 1.25 * scale, true);
                put_token(on, 0, middle + Point{386, 40} * scale, 1.2 * scale, true);
            }
        });
    return ui::column({logo, ui::only_if(roomy, ui::text(tr("Two dice games for the whole family"),
                                                         ui::centred(theme::body(17), theme::tan)))});
}

/// Who would play, and by which rules. Names that do not fit give way to their number.
ui::Block choice_line(const Setup& setup, bool can_be_played) {
    if (!can_be_played) {
        return ui::with_icon(
            "warning", theme::red,
            ui::text(tr("These rules need a change before play."), {theme::bold(), theme::red}), 22);
    }
    constexpr ui::TextStyle style{theme::body(), theme::soft_ink};
    const int count = setup.players();
    const std::string rules = setup.game().rules_title(setup.rules);
    const bool named = std::ranges::count(setup.seats, std::string(), &Seat::name) < count;
    const ui::Block by_name =
        ui::line(tr("{0} · {1}", words::listing(words::player_names(setup.seats)), rules), style);
    return ui::with_icon(
        "people", theme::soft_ink,
        ui::fitting({ui::only_if(named, by_name),
                     ui::text(tr_n("{0} player · {1}", "{0} players · {1}", count, rules), style)}),
        22);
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
    const auto whole = [&](const ui::Block& top, bool brief) {
        const auto card = [&](const auto& view) {
            return game_card(page, *view, brief).sized({200 * page.text_scale()});
        };
        return ui::column({top,
                           ui::grid(mapped(views_, card), 28, page.upright() ? 1 : count_of(views_)).grown(),
                           links()},
                          14)
            .sized({});
    };
    put_table(page);
    // A low page gives up the banner, and then the small print, before it scrolls.
    const Rect room = ui::screen_room(page);
    ui::Block menu = whole(banner(page), false);
    if (!page.upright() && !menu.fits(page, {room.w, room.h})) {
        menu = ui::first_within(page, {room.w, room.h}, {whole(banner(page), true), whole({}, true)});
    }
    ui::put_screen(page, menu, {1072, page.upright() ? 1340.0 : 830.0});
}

ui::Block MenuScene::links() {
    std::vector<MenuLink> all;
    for (const auto& view : views_) {
        std::ranges::copy(view->links(), std::back_inserter(all));
    }
    all.insert(all.end(),
               {{"history", tr("History"), "clock", [this] { navigator_.open_history(); }},
                {"settings", tr("Settings"), "cog", [this] { navigator_.open_settings(); }},
                {"help", tr("Help"), "help", [this] { navigator_.open_help(views_.front()->info()); }}});
    if (!stage_.browser()) {
        all.push_back({"quit", tr("Quit"), "quit", [this] { stage_.quit(); }});
    }
    const auto captioned = [&](ui::Caption caption) {
        return mapped(all, [caption](const MenuLink& link) {
            return ui::button({link.id, link.label, link.press},
                              {.kind = ui::ButtonKind::link, .icon = link.icon, .caption = caption})
                .grown();
        });
    };
    return ui::fitting(
        {ui::panes(captioned(ui::Caption::beside), 12), ui::flow(captioned(ui::Caption::below))});
}

ui::Block MenuScene::game_card(const ui::Page& page, const GameView& view, bool brief) {
    const GameInfo& game = view.info();
    const Setup& chosen = settings_.chosen(game);
    const std::string id(game.id);
    const std::optional<std::string> state = words::state_of_play(view.session());
    const auto play = [this, &game] { navigator_.play(game); };
    const auto resume = [this, &game] { navigator_.resume(game); };
    const auto set_up = [this, &game] { navigator_.open_setup(game, SetupTab::players); };

    const ui::Block art = ui::figure({440, 200}, 0.2, [id, &view](ui::Page& on, Point centre, double scale) {
        put_drawing(on, "illustration " + id, view.look().illustration, centre, scale);
    });
    // A child who cannot read reaches for the picture.
    const ui::Block picture = on_felt(art, view.look().felt).on([=, &view](ui::Page& on, Rect box) {
        on.on_tap(box, [=, &view](Point /*at*/) { view.session().match().under_way() ? resume() : play(); });
    });
    const ui::Block who = choice_line(chosen, playable_.at(&game));
    // Side by side, the cards keep their parts level.
    const double level = page.upright() ? 0 : 1;
    const ui::Block subtitle =
        (state ? who : ui::text(view.pitch(chosen.rules), {theme::body(), theme::soft_ink}))
            .tall({level * 2 * ui::line_height(page, theme::body())});
    const ui::Block buttons =
        ui::flow({ui::button(ui::described({"play-" + id, tr("Play"), play}, game.title()),
                             {ui::ButtonKind::main, "play", 26})
                      .grown(4),
                  ui::button(ui::described({"setup-" + id, tr("Players & rules"), set_up}, game.title()),
                             {ui::ButtonKind::paper, "people", 15})
                      .grown()},
                 14);
    const ui::Block last =
        state ? ui::button(
                    ui::preferred(ui::described({"continue-" + id, tr("Continue"), resume}, game.title())),
                    {ui::ButtonKind::resume, "play", 20, *state})
              : ui::only_if(!brief, who);
    const ui::Block words = ui::column(
        {ui::text(game.title(), {theme::display(brief ? 24 : 30)}), ui::only_if(!brief, subtitle)});
    return ui::card(
        ui::column({picture.grown(),
                    ui::column({words, buttons, last.tall({level * page.finger()})}, 10).padded(8, 0)},
                   10),
        16);
}

bool MenuScene::key(const ui::KeyPressed& input) {
    return act_on(input, {{ui::Key::help, [this] { navigator_.open_help(views_.front()->info()); }}});
}

} // namespace pegs
