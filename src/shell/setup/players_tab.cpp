#include "engine/words/words.hpp"
#include "shell/setup/parts.hpp"

namespace pegs {
namespace {

constexpr std::array robots{Brain::easy, Brain::clever, Brain::perfect};

/// The first who is not at the table yet, for a game in which they all play alike.
Brain spare_robot(const Seats& seats) {
    return std::ranges::min(robots, {},
                            [&](Brain brain) { return std::ranges::count(seats, brain, &Seat::brain); });
}

/// Typing says who sits here. Somebody who is remembered brings their token and aids, and takes them away
/// again.
void type_name(Seats& seats, int seat, const std::string& text, const People& people, Recognition& latest) {
    const Person* before = person_in(people, nth(seats, seat));
    const Person* now = person_in(people, {.name = text, .brain = nth(seats, seat).brain});
    if (before != nullptr && now != before) {
        // "Tom" may have been only on the way to "Tommy".
        if (latest.seat == seat && latest.after == seats) {
            seats = latest.before;
        } else {
            give_seat(seats, seat, {.token = spare_token(seats, people)});
        }
    }
    nth(seats, seat).name = text;
    if (now != nullptr && now != before) {
        latest = {seat, seats, seats};
        give_seat(latest.after, seat, *now);
        nth(latest.after, seat).name = text;
        seats = latest.after;
    }
}

/// The seats of one game, and those who could take one.
struct PlayersTab {
    ui::Stage& stage;
    SettingsInForce& settings;
    const GameInfo& game;
    Recognition& latest;
    Editable<Seats> seats = editable(settings, game, &Setup::seats);
    bool has_levels = game.has_choices(settings.chosen(game).rules);

    ui::Control about(int seat, const char* id, const std::string& label, std::function<void()> press,
                      bool enabled = true) const {
        return ui::described({fmt::format("{}-{}", id, seat + 1), label, std::move(press), enabled},
                             words::player_name(seats.value, seat));
    }

    ui::Block name_field(int seat) const {
        const auto type = [seat, &people = settings.people(), &latest = latest](Seats& all,
                                                                                const std::string& text) {
            type_name(all, seat, text, people, latest);
        };
        Seats nameless = seats.value;
        nth(nameless, seat).name.clear();
        return ui::text_field({.id = fmt::format("name-{}", seat + 1),
                               .label = tr("Name of player {0}", seat + 1),
                               .text = nth(seats.value, seat).name,
                               .placeholder = words::player_name(nameless, seat),
                               .longest = Seat::longest_name,
                               .changed = seats.edit(type)});
    }

    /// It turns a person into a robot, goes through the levels if they matter, and turns it back.
    ui::Block brain_button(int seat, ui::Caption caption) const {
        const Seat& own = nth(seats.value, seat);
        Brain next = own.is_computer() ? Brain::human : spare_robot(seats.value);
        if (has_levels) {
            next = static_cast<Brain>((static_cast<int>(own.brain) + 1) % (count_of(robots) + 1));
        }
        const bool remembered = person_in(settings.people(), own) != nullptr;
        const auto change = seats.edit([=](Seats& all) {
            nth(all, seat) = {remembered ? "" : nth(all, seat).name, nth(all, seat).token, next};
        });
        const auto button = [&](int level) {
            const std::string label =
                level > 0 && has_levels ? words::level_name(static_cast<Brain>(level)) : tr("Robot");
            return ui::button(ui::choice(about(seat, "brain", label, change), own.is_computer()),
                              {.kind = own.is_computer() ? ui::ButtonKind::resume : ui::ButtonKind::paper,
                               .icon = "robot",
                               .caption = caption});
        };
        return ui::one_of(tabulated(count_of(robots) + 1, button), static_cast<int>(own.brain));
    }

    ui::Block aids_button(int seat, ui::Caption caption) const {
        const Seat& own = nth(seats.value, seat);
        const auto open = [&stage = stage, &settings = settings, &game = game, seat] {
            open_person(stage, settings, game, seat);
        };
        const bool aided = own.aids != Aids{};
        return ui::button(about(seat, "aids", tr("Aids"), open, !own.is_computer()),
                          {.kind = aided ? ui::ButtonKind::gold : ui::ButtonKind::paper,
                           .icon = aided ? "check" : "hand",
                           .caption = caption});
    }

    ui::Block seat_row(int seat) const {
        const auto pick_token = [&stage = stage, &settings = settings, seats = seats, seat] {
            settings.remember_seated();
            open_tokens(stage, seats, seat);
        };
        const ui::Block token = ui::tile(about(seat, "token", tr("Token"), pick_token),
                                         token_emblem(nth(seats.value, seat), 0.68));
        const ui::Block name = name_field(seat).grown();
        const auto swap = seats.edit([seat](Seats& all) { std::swap(nth(all, seat), nth(all, seat - 1)); });
        const ui::Block up =
            ui::icon_button(about(seat, "earlier", tr("Play earlier"), swap, seat > 0), "up");
        const ui::Block remove =
            ui::icon_button({fmt::format("remove-{}", seat + 1), tr("Remove player {0}", seat + 1),
                             seats.edit([seat](Seats& all) { all.erase(all.begin() + seat); }),
                             count_of(seats.value) > game.fewest_players(settings.chosen(game).rules)},
                            "cross");
        const auto buttons = [&](ui::Caption caption) {
            return ui::panes(
                {aids_button(seat, caption).grown(), brain_button(seat, caption).grown(), up, remove}, 8);
        };
        const ui::Block brief = buttons(ui::Caption::below);
        return ui::fitting(
            {ui::panes({token, name.wide({190}), buttons(ui::Caption::beside)}, 8),
             ui::panes({token, name, brief}, 8),
             ui::panes(
                 {token,
                  ui::column({name.grown(0), ui::fitting({brief, buttons(ui::Caption::none)})}, 6).grown()},
                 8)
                 .padded(0, 6)});
    }

    static ui::Block newcomer(const ui::Control& control, const Seat& seat, const std::string& below) {
        const ui::Block words = ui::column({ui::name(control.label, {theme::display(19)}),
                                            ui::only_if(!below.empty(), ui::line(below, ui::small_print))});
        return ui::tile(ui::described(control, tr("Add a player")),
                        ui::row({token_emblem(seat, 0.8), words.grown()}, 8).wide({118}));
    }

    /// A person takes the first seat that has no name, or else a new one.
    ui::Block bench() const {
        const int count = count_of(seats.value);
        const int free = place_of(seats.value, true,
                                  [](const Seat& seat) { return !seat.is_computer() && is_nameless(seat); });
        ui::Blocks tiles;
        for (int place = 0; place < count_of(settings.people()) && free < Seat::most_in_window; ++place) {
            const Person& person = nth(settings.people(), place);
            const auto sit = seats.edit([=](Seats& all) {
                if (free == count) {
                    add_seat(all);
                }
                give_seat(all, free, person);
            });
            if (std::ranges::none_of(seats.value, [&](const Seat& seat) { return sits_in(seat, person); })) {
                tiles.push_back(newcomer({fmt::format("person-{}", place + 1), person.name, sit},
                                         {.token = person.token}, ""));
            }
        }
        for (const Brain brain : robots) {
            Seats more = seats.value;
            add_seat(more, brain);
            if (count < Seat::most_in_window && (has_levels || brain == spare_robot(seats.value))) {
                tiles.push_back(
                    newcomer({fmt::format("robot-{}", static_cast<int>(brain)), words::robot_name(brain),
                              [replace = seats.replace, more] { replace(more); }},
                             more.back(), has_levels ? words::level_name(brain) : tr("Robot")));
            }
        }
        const ui::Block add =
            ui::button({"add-player", tr("Add a player"), seats.edit([](Seats& all) { add_seat(all); })},
                       {ui::ButtonKind::gold, "plus", 17});
        return ui::column({ui::only_if(count < Seat::most_in_window, add), ui::grid(tiles, 8)}, 8);
    }
};

/// The players stand side by side, as they will at the table.
ui::Block line_up(const Seats& seats, Felt felt) {
    const auto player = [&](int seat) {
        return ui::column(
            {token_figure(nth(seats, seat), true).grown(),
             ui::name(words::player_name(seats, seat), ui::centred(theme::display(21), theme::cream))
                 .grown(0)});
    };
    const auto all = tabulated(count_of(seats), [&](int seat) { return player(seat).grown(); });
    return on_felt(ui::panes(all, 8).at_most({220.0 * count_of(seats), 280}).read_as(""), felt).if_room();
}

} // namespace

ui::Block players_tab(ui::Stage& stage, const GameView& view, SettingsInForce& settings,
                      Recognition& latest) {
    const PlayersTab tab{stage, settings, view.info(), latest};
    const int count = count_of(tab.seats.value);
    ui::Blocks rows = tabulated(count, [&](int seat) { return tab.seat_row(seat); });
    rows.push_back(tab.bench());
    if (count + 1 < Seat::most_in_window) {
        rows.push_back(ui::only_if(settings.people().empty(),
                                   ui::text(tr("Type a name, and both games remember that player."),
                                            ui::centred(theme::body(15), theme::soft_ink))));
        rows.push_back(line_up(tab.seats.value, view.look().felt));
    }
    return ui::column(std::move(rows), 8);
}

} // namespace pegs
