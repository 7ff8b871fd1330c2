#include "table/review/review.hpp"

#include "engine/words/words.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

/// The first person who had a choice to make, or else the first computer.
int first_chooser(const Reviewed& game) {
    for (const bool computer : {false, true}) {
        for (int seat = 0; seat < std::ssize(game.seats); ++seat) {
            if (nth(game.seats, seat).is_computer() == computer &&
                !nth(game.review.accounts, seat).choices.empty()) {
                return seat;
            }
        }
    }
    return 0;
}

/// A chance is only as exact as the review; turns and scores are always solved.
bool figures_inexact(const Review& review) {
    return review.aim == Aim::win && review.method != Method::exact;
}

void put_account_figure(ui::Page& page, Rect box, const std::string& name, const std::string& value) {
    ui::label(page, name, box.cut_bottom(20), ui::centred(theme::body(15), theme::soft_ink));
    ui::label(page, value, box, ui::centred(theme::bold(21)));
}

void put_account(ui::Page& page, Rect box, const Reviewed& game, int seat) {
    const Account& account = nth(game.review.accounts, seat);
    const Aim aim = game.review.aim;
    box = ui::well(page, box, 14).inset(16, 8);
    Rect sum = box.cut_right(380, 16);
    page.draw(ui::Panel{sum.inset(-6, 0).moved(2, 0), 10, theme::paper});
    sum = sum.inset(0, 6);
    ui::label(page, words::measure_name(game.review), sum.cut_top(24),
              ui::centred(theme::bold(15), theme::teal));
    put_account_figure(page, sum.column(0, 4), tr("Expected"), words::measure(account.start, aim));
    put_account_figure(page, sum.column(1, 4), tr("Luck"), words::measure_luck(account, aim));
    put_account_figure(page, sum.column(2, 4), tr("Choices"), words::measure_change(-account.cost, aim));
    put_account_figure(page, sum.column(3, 4), tr("Result"), words::measure(account.result, aim));
    if (game.seats.size() > 1) {
        ui::label(page, words::player_name(game.seats, seat), box.cut_top(18),
                  {theme::bold(15), theme::teal});
    }
    ui::label(page, words::praise(account), box.cut_top(box.h - 42), {theme::display(21)});
    ui::paragraph(page, words::luck_verdict(account, aim), box, ui::small_print, ui::Hang::top);
}

void put_choice_dice(ui::Page& page, Rect box, const Roll& roll, int sides) {
    const int places = std::max(2, roll.count());
    const double pitch = box.w / places;
    box = box.centred(pitch * roll.count(), box.h);
    for (int die = 0; die < roll.count(); ++die) {
        put_die(page, nth(roll.faces(), die), sides, 0, box.column(die, roll.count()).centre(), pitch / 100);
    }
}

void put_choice_cost(ui::Page& page, Rect box, const Choice& choice, const Review& review) {
    box = box.centred(box.w, 50);
    if (choice.was_best) {
        ui::label(page, tr("Best"), box.cut_bottom(20), ui::centred(theme::bold(15), theme::green));
        page.draw(ui::Panel{box.centred(28, 28), 14, theme::green});
        ui::icon(page, "check", box.centre(), 18, white);
        return;
    }
    constexpr std::array units{tr_later("in chance"), tr_later("in turns"), tr_later("in score")};
    put_account_figure(page, box, tr(units.at(static_cast<std::size_t>(review.aim))),
                       (figures_inexact(review) ? "≈" : "") +
                           words::measure_change(-choice.cost, review.aim));
}

} // namespace

void ChoicesPage::put(ui::Page& page, Rect room, const Reviewed& game) {
    const int seat = seat_.value_or(first_chooser(game));
    if (game.seats.size() > 1) {
        put_seats(page, room.cut_top(theme::finger, 10), game, seat);
    }
    put_account(page, room.cut_top(108, 8), game, seat);

    const std::vector<Choice>& choices = nth(game.review.accounts, seat).choices;
    std::vector<int> order = tabulated(count_of(choices), std::identity());
    if (costliest_first_) {
        std::ranges::stable_sort(order, std::greater{}, [&](int index) { return nth(choices, index).cost; });
    }
    Rect footer = room.cut_bottom(theme::finger, 8);
    paging_.put(page, room, footer.cut_right(300), count_of(choices), 78, [&](int item, Rect row) {
        put_choice(page, row.inset(0, 3), game, seat, nth(choices, nth(order, item)));
    });
    if (choices.size() > 1) {
        ui::segmented(page, footer.cut_left(440),
                      {{"order-played", tr("As played")}, {"order-cost", tr("Most to learn first")}},
                      costliest_first_ ? 1 : 0, [this](int option) {
                          costliest_first_ = option == 1;
                          paging_.reveal(0);
                      });
    }
}

void ChoicesPage::put_seats(ui::Page& page, Rect strip, const Reviewed& game, int shown) {
    const int players = count_of(game.seats);
    for (int seat = 0; seat < players; ++seat) {
        const Rect box = strip.column(seat, players, 10);
        const std::string name = words::player_name(game.seats, seat);
        const auto pick = [this, seat] {
            seat_ = seat;
            paging_.reveal(0);
        };
        ui::tile(page, {"seat-" + std::to_string(seat), name, box, pick}, seat == shown);
        Rect face = box.inset(8, 0).moved(0, -2);
        // At a full table the tokens stand alone, and the account below gives the name.
        const bool named = face.w > 130;
        put_token(page, nth(game.seats, seat).token,
                  (named ? face.cut_left(32, 6) : face).centre() + Point{0, 15}, 0.7);
        if (named) {
            face.cut_right(12);
            ui::label(page, name, face, {theme::bold(17)});
        }
    }
}

void ChoicesPage::put_choice(ui::Page& page, Rect row, const Reviewed& game, int seat,
                             const Choice& choice) const {
    ui::list_row(page, row);
    row = row.inset(12, 0);
    if (!nth(game.seats, seat).is_computer()) {
        const std::size_t kept = choice.moves_before;
        ui::button(page,
                   {"again-" + std::to_string(kept), tr("Try again from here"),
                    row.cut_right(220, 8).centred(220, theme::finger), [this, kept] { try_again_(kept); }},
                   {choice.was_best ? ui::ButtonKind::paper : ui::ButtonKind::gold, "restart"});
    }
    put_choice_cost(page, row.cut_right(100, 8), choice, game.review);
    put_choice_dice(page, row.cut_left(88, 14), choice.roll,
                    game.match.info().dice(game.match.setup().rules).front().sides);
    const ChoiceWords said = game.match.info().describe(choice, game.match.game().round());
    row = row.centred(row.w, 63);
    ui::label(page, said.setting, row.row(0, 3), ui::small_print);
    ui::label(page, said.made, row.row(1, 3), {theme::bold(17)});
    ui::label(page, choice.was_best ? tr("Nobody could have chosen better.") : said.advice, row.row(2, 3),
              {theme::body(15), choice.was_best ? theme::green : theme::ink});
}

} // namespace pegs
