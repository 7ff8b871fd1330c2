#include "shell/screens.hpp"

#include "engine/series.hpp"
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
                const Seat star{.token = 1};
                put_token(on, star, middle + Point{336, 30} * scale, 1.25 * scale, true, waiting(on, star));
                put_token(on, {}, middle + Point{390, 42} * scale, 1.2 * scale, true, waiting(on, {}, true));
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
    const std::string names = words::listing(words::player_names(setup.seats));
    return ui::fitting({ui::only_if(named, ui::line(tr("{0} · {1}", names, rules), style)),
                        ui::only_if(named, ui::column({ui::line(names, style), ui::line(rules, style)})),
                        ui::text(tr_n("{0} player · {1}", "{0} players · {1}", count, rules), style)});
}

/// In the corner of a picture.
void put_best(ui::Page& page, Rect picture, const std::string& heading, std::int64_t best) {
    const std::string words = tr("{0}: {1}", heading, best);
    const ui::Block tag =
        ui::fitting({ui::tag(words, theme::ink), ui::tag(std::to_string(best), theme::ink)});
    const double width = std::min(picture.w - 8, tag.width(page).wanted);
    const double height = tag.height(page, width).least;
    const double margin = std::clamp((picture.h - height) / 2, 0.0, 6.0);
    tag.read_as(words).put(page,
                           {picture.right() - width - 6, picture.bottom() - height - margin, width, height});
}

} // namespace

MenuScene::MenuScene(ui::Stage& stage, Navigator& navigator, const GameViews& views,
                     SettingsInForce& settings)
    : stage_(stage), navigator_(navigator), views_(views), settings_(settings) {
    for (const auto& view : views) {
        playable_[&view->info()] = view->info().playable(settings.chosen(view->info()).rules);
    }
}

// A long history takes a while to go through, so it waits for the second frame if one is coming.
void MenuScene::look_for_bests(const ui::Page& page) {
    if (bests_.empty() && (now() > 0 || !page.lively)) {
        for (const auto& view : views_) {
            bests_[&view->info()] = view->best_result(settings_.chosen(view->info()));
        }
    }
}

void MenuScene::compose(ui::Page& page) {
    look_for_bests(page);
    const auto whole = [&](const ui::Block& top, bool brief) {
        const auto card = [&](const auto& view) {
            return game_card(page, *view, brief).sized({200 * page.text_scale()});
        };
        return ui::column({top,
                           ui::grid(mapped(views_, card), 28, page.upright() ? 1 : count_of(views_)).grown(),
                           links(page)},
                          14)
            .sized({});
    };
    put_table(page);
    // A small page gives up the small print for the sake of the pictures, and then the banner, before it
    // scrolls.
    const double for_pictures = page.text_scale() > 1 ? 0 : 60;
    const Rect room = ui::screen_room(page);
    ui::Block menu = whole(banner(page), false);
    if (!menu.fits(page, {room.w, room.h - for_pictures * (page.upright() ? 2 : 1)})) {
        menu = ui::first_within(page, {room.w, room.h}, {whole(banner(page), true), whole({}, true)});
    }
    ui::put_screen(page, menu, {1072, page.upright() ? 1340.0 : 830.0});
}

ui::Block MenuScene::links(const ui::Page& page) {
    std::vector<MenuLink> all;
    for (const auto& view : views_) {
        std::ranges::copy(view->links(), std::back_inserter(all));
    }
    all.insert(
        all.end(),
        {{"lab", tr("Lab"), "flask", [this] { navigator_.open_lab(); }},
         {"sets", tr("Sets"), "palette", [this] { open_dialog<SetsDialog>(stage_, views_, settings_); }},
         {"history", tr("History"), "clock", [this] { navigator_.open_history(); }},
         {"settings", tr("Settings"), "cog", [this] { navigator_.open_settings(); }},
         {"help", tr("Help"), "help", [this] { navigator_.open_help(views_.front()->info()); }}});
    if (!stage_.browser()) {
        all.push_back({"quit", tr("Quit"), "quit", [this] { stage_.quit(); }});
    }
    const auto captioned = [&](ui::Caption caption) {
        return mapped(all, [caption](const MenuLink& link) {
            return ui::button({link.id, link.label, link.press},
                              {.kind = link.featured ? ui::ButtonKind::gold : ui::ButtonKind::link,
                               .icon = link.icon,
                               .caption = caption})
                .grown();
        });
    };
    return ui::fitting({ui::panes(captioned(ui::Caption::beside), 12),
                        page.text_scale() > 1 ? ui::flow(captioned(ui::Caption::below))
                                              : ui::fitting({ui::panes(captioned(ui::Caption::below)),
                                                             ui::panes(captioned(ui::Caption::none)),
                                                             ui::grid(captioned(ui::Caption::none), 0, 4)})});
}

ui::Block MenuScene::robot_button(const ui::Page& page, const GameInfo& game) {
    const Seat robot = against_computer(settings_.chosen(game).seats).back();
    const std::string name = words::robot_name(robot.brain);
    const ui::Block picture =
        token_figure(robot, false, waving(page)).at_most({56, 70}).sized({44}).tall({44});
    const ui::Control control{fmt::format("versus-{}", game.id), tr("Play with {0}", name),
                              [this, &game] { navigator_.play_computer(game); }};
    const ui::Block face =
        ui::row({picture, ui::only_if(page.text_scale() == 1, ui::line(name, {theme::display(21)}))}, 6);
    return ui::button_with(ui::described(control, game.title()), ui::ButtonKind::gold,
                           face.padded(14, 0).centre().read_as(""));
}

ui::Block MenuScene::game_card(const ui::Page& page, const GameView& view, bool brief) {
    const GameInfo& game = view.info();
    const Setup& chosen = settings_.chosen(game);
    const std::string id(game.id);
    const std::optional<std::string> state = words::state_of_play(view.session());
    const auto play = [this, &game] { navigator_.play(game); };
    const auto resume = [this, &game] { navigator_.resume(game); };
    const auto set_up = [this, &game] { navigator_.open_setup(game, SetupTab::players); };

    // A child who cannot read reaches for the picture.
    const ui::Block picture =
        on_felt(illustration(view.look(), 0.2), view.look().felt)
            .under([=, this, &view](ui::Page& on, Rect box) {
                on.on_tap(box, [=, &view](Point /*at*/) { view.session().under_way() ? resume() : play(); });
                // It lies over the picture, so that nothing moves when it arrives.
                const auto* best = bests_.empty() ? nullptr : bests_.at(&view.info()).result();
                if (best != nullptr && best->has_value()) {
                    put_best(on, box, tr(view.look().best_heading), best->value_or(0));
                }
            });
    // Side by side, the cards keep their parts level.
    const double level = page.upright() ? 0 : 1;
    const ui::Block subtitle =
        state ? ui::text(*state, {theme::bold(), theme::teal})
              : ui::only_if(!brief, ui::text(view.pitch(chosen.rules), {theme::body(), theme::soft_ink}));
    const ui::Block words = ui::column(
        {ui::text(game.title(), {theme::display(brief ? 24 : 30)}),
         subtitle.tall({level * (brief ? 1 : page.by_room(2, 1.4)) * ui::line_height(page, theme::body())})});

    // The large button never ends a game.
    const ui::Control fresh =
        ui::described({"play-" + id, state ? tr("New game") : tr("Play"), play}, game.title());
    const ui::Control go_on =
        ui::preferred(ui::described({"continue-" + id, tr("Continue"), resume}, game.title()));
    const ui::Block go = ui::short_button(state ? go_on : fresh, {ui::ButtonKind::main, "play", 26});
    const ui::Block choose =
        ui::button(ui::described({"setup-" + id, tr("Players & rules"), set_up}, game.title()),
                   {ui::ButtonKind::paper, "people", 15});
    ui::Block aside;
    if (const Match& last = view.session().match(); state) {
        aside = ui::button(fresh, {.kind = ui::ButtonKind::ending, .size = 15});
    } else if (can_play_on(last) || last.before_slip()) {
        // Its players may have left by a slip, before Play on or Take back.
        aside = ui::button(ui::described({"last-" + id, tr("Last game"), resume}, game.title()),
                           {ui::ButtonKind::resume, "flag", 15})
                    .grown();
    } else if (!brief) {
        aside = choice_line(chosen, playable_.at(&game)).sized({120 * page.text_scale()}).grown(3);
    }
    const ui::Block buttons = ui::column({ui::panes({go.grown(3), robot_button(page, game).grown()}, 12),
                                          ui::flow({choose.grown(), aside}, 12)},
                                         10);
    return ui::card(ui::column({picture.grown(), ui::column({words, buttons}, 8).padded(8, 0)}, 10), 16);
}

bool MenuScene::key(const ui::KeyPressed& input) {
    return act_on(input, {{ui::Key::help, [this] { navigator_.open_help(views_.front()->info()); }}});
}

} // namespace pegs
