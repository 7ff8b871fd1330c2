#include "engine/words/words.hpp"
#include "shell/setup/parts.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

using Seats = std::vector<Seat>;

/// How the button of a seat shows who plays it.
struct BrainLook {
    Brain brain;
    const char* name;
    const char* icon;
};

/// In the order that the button goes through them.
constexpr std::array brain_looks{BrainLook{Brain::human, tr_later("Person"), "person"},
                                 BrainLook{Brain::easy, tr_later("Easy"), "robot"},
                                 BrainLook{Brain::clever, tr_later("Clever"), "robot"},
                                 BrainLook{Brain::perfect, tr_later("Perfect"), "robot"}};

void add_seat(Seats& seats) {
    int token = 0;
    while (std::ranges::count(seats, token, &Seat::token) > 0) {
        ++token;
    }
    seats.push_back({.token = token});
}

/// Whoever had the token gets this seat's in exchange.
void take_token(Seats& seats, int seat, int token) {
    if (const auto owner = std::ranges::find(seats, token, &Seat::token); owner != seats.end()) {
        owner->token = nth(seats, seat).token;
    }
    nth(seats, seat).token = token;
}

ui::Block token_figure(int token, bool rim = false) {
    return ui::figure({60, 90}, 0.4, [=](ui::Page& page, Point centre, double scale) {
        put_token(page, token, centre + Point{0, 35 * scale}, 1.6 * scale, rim);
    });
}

/// All the tokens, for one seat to pick from.
class TokenDialog : public Dialog {
public:
    TokenDialog(ui::Stage& stage, std::vector<Seat> seats, int seat, std::function<void(int token)> pick)
        : Dialog(stage, "tokens"), seats_(std::move(seats)), seat_(seat), pick_(std::move(pick)) {}

    void compose(ui::Page& page) override {
        ui::put_dialog(
            page, {680}, title(tr("A token for {0}", words::player_name(seats_, seat_))),
            ui::grid(tabulated(draw::token_count, [this](int token) { return choice(token); }), 14, 4),
            ui::flow({ui::text(tr("Pick another player’s token, and the two of you swap."), ui::small_print)
                          .grown(),
                      back_button()},
                     16));
    }

private:
    ui::Block choice(int token) {
        constexpr std::array<const char*, draw::token_count> names{
            tr_later("Heart"),    tr_later("Star"), tr_later("Circle"), tr_later("Square"),
            tr_later("Triangle"), tr_later("Moon"), tr_later("Flower"), tr_later("Diamond")};
        const int owner = place_of(seats_, token, &Seat::token);
        const auto pick = [this, token] {
            pick_(token);
            close();
        };
        const ui::Block name = ui::name(owner < std::ssize(seats_) ? words::player_name(seats_, owner) : "",
                                        ui::centred(theme::bold(15)));
        return ui::tile(
            {fmt::format("pick-{}", token + 1), tr(names.at(to_size(token))), pick, true, owner == seat_},
            ui::column({token_figure(token).grown(), name.grown(0)}).wide({60}), owner == seat_);
    }

    std::vector<Seat> seats_;
    int seat_;
    std::function<void(int)> pick_;
};

ui::Block token_button(ui::Stage& stage, const Editable<Seats>& seats, int seat) {
    const auto open = [&stage, seats, seat] {
        open_dialog<TokenDialog>(stage, seats.value, seat,
                                 seats.edit([seat](Seats& all, int token) { take_token(all, seat, token); }));
    };
    return ui::tile(ui::described({fmt::format("token-{}", seat + 1), tr("Token"), open},
                                  words::player_name(seats.value, seat)),
                    token_emblem(nth(seats.value, seat).token, 0.68));
}

ui::Block brain_button(const Editable<Seats>& seats, int seat, ui::Caption caption) {
    const int place = place_of(brain_looks, nth(seats.value, seat).brain, &BrainLook::brain);
    const Brain next = nth(brain_looks, (place + 1) % count_of(brain_looks)).brain;
    const auto change = seats.edit([seat, next](Seats& all) { nth(all, seat).brain = next; });
    const ui::ButtonKind kind =
        nth(seats.value, seat).is_computer() ? ui::ButtonKind::resume : ui::ButtonKind::paper;
    const auto buttons = mapped(brain_looks, [&](const BrainLook& look) {
        return ui::button(ui::described({fmt::format("brain-{}", seat + 1), tr(look.name), change},
                                        words::player_name(seats.value, seat)),
                          {.kind = kind, .icon = look.icon, .caption = caption});
    });
    return ui::one_of(buttons, place);
}

ui::Block seat_row(ui::Stage& stage, const Editable<Seats>& seats, int seat) {
    const ui::Block token = token_button(stage, seats, seat);
    const ui::Block name = ui::text_field({.id = fmt::format("name-{}", seat + 1),
                                           .label = tr("Name of player {0}", seat + 1),
                                           .text = nth(seats.value, seat).name,
                                           .placeholder = tr("Player {0}", seat + 1),
                                           .longest = Seat::longest_name,
                                           .changed = seats.edit([seat](Seats& all, const std::string& text) {
                                               nth(all, seat).name = text;
                                           })})
                               .grown();
    const ui::Block remove = ui::icon_button(
        {fmt::format("remove-{}", seat + 1), tr("Remove player {0}", seat + 1),
         seats.edit([seat](Seats& all) { all.erase(all.begin() + seat); }), seats.value.size() > 1},
        "cross");
    const ui::Block brain = brain_button(seats, seat, ui::Caption::beside);
    return ui::fitting(
        {ui::panes({token, name, brain, remove}, 10),
         ui::panes({token, name, brain_button(seats, seat, ui::Caption::below), remove}, 10),
         ui::column({ui::panes({token, name}, 10), ui::panes({brain.grown(), remove}, 10)}, 6).padded(0, 6)});
}

/// The players stand side by side, as they will at the table.
ui::Block line_up(const Seats& seats, Colour felt) {
    const auto player = [&](int seat) {
        return ui::column(
            {token_figure(nth(seats, seat).token, true).grown(),
             ui::name(words::player_name(seats, seat), ui::centred(theme::display(21), theme::cream))
                 .grown(0)});
    };
    const auto all = tabulated(count_of(seats), [&](int seat) { return player(seat).grown(); });
    return on_felt(ui::panes(all, 8).at_most({220.0 * count_of(seats), 280}).read_as(""), felt).if_room();
}

} // namespace

ui::Block players_tab(ui::Stage& stage, const Editable<Seats>& seats, Colour felt) {
    const int count = count_of(seats.value);
    ui::Blocks rows = tabulated(count, [&](int seat) { return seat_row(stage, seats, seat); });
    if (count < Seat::most_in_window) {
        rows.push_back(ui::button({"add-player", tr("Add a player"), seats.edit(add_seat)},
                                  {ui::ButtonKind::gold, "plus", 17}));
    }
    if (count + 1 < Seat::most_in_window) {
        rows.push_back(
            ui::text(tr("Type a name, press a token to change it, or press Person to seat an easy, clever "
                        "or perfect computer."),
                     ui::centred(theme::body(15), theme::soft_ink)));
        rows.push_back(line_up(seats.value, felt));
    }
    return ui::column(std::move(rows), 8);
}

} // namespace pegs
