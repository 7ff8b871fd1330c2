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

/// All the tokens, for one seat to pick from.
class TokenDialog : public Dialog {
public:
    TokenDialog(ui::Stage& stage, std::vector<Seat> seats, int seat, std::function<void(int token)> pick)
        : Dialog(stage, "tokens"), seats_(std::move(seats)), seat_(seat), pick_(std::move(pick)) {}

    void compose(ui::Page& page) override {
        constexpr int columns = 4;
        Rect room = ui::dialog(page, {680, 480});
        ui::label(page, tr("A token for {0}", words::player_name(seats_, seat_)), room.cut_top(48, 14),
                  {theme::display(28)});
        Rect bottom = room.cut_bottom(theme::finger, 18);
        for (int token = 0; token < draw::token_count; ++token) {
            put_choice(page,
                       room.row(token / columns, draw::token_count / columns, 14)
                           .column(token % columns, columns, 14),
                       token);
        }
        put_back_button(page, bottom.cut_right(150, 16));
        ui::paragraph(page, tr("Pick another player’s token, and the two of you swap."), bottom,
                      ui::small_print);
    }

private:
    void put_choice(ui::Page& page, Rect box, int token) {
        constexpr std::array<const char*, draw::token_count> names{
            tr_later("Heart"),    tr_later("Star"), tr_later("Circle"), tr_later("Square"),
            tr_later("Triangle"), tr_later("Moon"), tr_later("Flower"), tr_later("Diamond")};
        const int owner = place_of(seats_, token, &Seat::token);
        ui::tile(page,
                 {.id = fmt::format("pick-{}", token + 1),
                  .label = tr(names.at(to_size(token))),
                  .box = box,
                  .press =
                      [this, token] {
                          pick_(token);
                          close();
                      },
                  .preferred = owner == seat_},
                 owner == seat_);
        put_token(page, token, {box.centre().x, box.y + 90}, 1.6);
        if (owner < std::ssize(seats_)) {
            ui::label(page, words::player_name(seats_, owner), box.inset(8).cut_bottom(28),
                      ui::centred(theme::bold(15)));
        }
    }

    std::vector<Seat> seats_;
    int seat_;
    std::function<void(int)> pick_;
};

void put_token_button(ui::Page& page, Rect box, ui::Stage& stage, const Editable<Seats>& seats, int seat) {
    const auto open = [&stage, seats, seat] {
        open_dialog<TokenDialog>(stage, seats.value, seat,
                                 seats.edit([seat](Seats& all, int token) { take_token(all, seat, token); }));
    };
    ui::tile(page, ui::described({fmt::format("token-{}", seat + 1), tr("Token"), box, open},
                                 words::player_name(seats.value, seat)));
    put_token(page, nth(seats.value, seat).token, {box.centre().x, box.y + 42}, 0.8);
}

void put_brain_button(ui::Page& page, Rect box, const Editable<Seats>& seats, int seat) {
    const int place = place_of(brain_looks, nth(seats.value, seat).brain, &BrainLook::brain);
    const BrainLook& look = nth(brain_looks, place);
    const Brain next = nth(brain_looks, (place + 1) % count_of(brain_looks)).brain;
    const auto change = seats.edit([seat, next](Seats& all) { nth(all, seat).brain = next; });
    ui::button(
        page,
        ui::described({fmt::format("brain-{}", seat + 1), tr(look.name), box, change},
                      words::player_name(seats.value, seat)),
        {nth(seats.value, seat).is_computer() ? ui::ButtonKind::resume : ui::ButtonKind::paper, look.icon});
}

void put_seat_row(ui::Page& page, Rect row, ui::Stage& stage, const Editable<Seats>& seats, int seat) {
    constexpr double gap = 10;
    put_token_button(page, row.cut_left(62, gap), stage, seats, seat);
    const Rect remove = row.cut_right(theme::finger, gap);
    const Rect brain = row.cut_right(160, gap);
    ui::text_field(page, {.id = fmt::format("name-{}", seat + 1),
                          .label = tr("Name of player {0}", seat + 1),
                          .box = row,
                          .text = nth(seats.value, seat).name,
                          .placeholder = tr("Player {0}", seat + 1),
                          .longest = Seat::longest_name,
                          .changed = seats.edit(
                              [seat](Seats& all, const std::string& name) { nth(all, seat).name = name; })});
    put_brain_button(page, brain, seats, seat);
    ui::button(page,
               {fmt::format("remove-{}", seat + 1), tr("Remove player {0}", seat + 1), remove,
                seats.edit([seat](Seats& all) { all.erase(all.begin() + seat); }), seats.value.size() > 1},
               {.icon = "cross", .icon_only = true});
}

} // namespace

void put_players_tab(ui::Page& page, Rect room, ui::Stage& stage, const Editable<Seats>& seats) {
    const double gap = (room.h - Seat::most_in_window * theme::finger) / (Seat::most_in_window - 1);
    const int count = count_of(seats.value);
    for (int seat = 0; seat < count; ++seat) {
        put_seat_row(page, room.cut_top(theme::finger, gap), stage, seats, seat);
    }
    if (count < Seat::most_in_window) {
        ui::button(page,
                   {"add-player", tr("Add a player"), room.cut_top(theme::finger, gap), seats.edit(add_seat)},
                   {ui::ButtonKind::gold, "plus", 17});
    }
    if (count + 1 < Seat::most_in_window) {
        ui::paragraph(page,
                      tr("Type a name, press a token to change it, or press Person to seat an easy, clever "
                         "or perfect computer."),
                      room.cut_bottom(44), ui::centred(theme::body(15), theme::soft_ink));
    }
}

} // namespace pegs
