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

ui::Block account_figure(const std::string& name, const std::string& value) {
    return ui::column({ui::line(value, ui::centred(theme::bold(21))),
                       ui::text(name, ui::centred(theme::body(15), theme::soft_ink))});
}

ui::Block account_of(const Reviewed& game, int seat) {
    const Account& account = nth(game.review.accounts, seat);
    const Aim aim = game.review.aim;
    const ui::Block verdict =
        ui::column({ui::only_if(game.seats.size() > 1, ui::text(words::player_name(game.seats, seat),
                                                                {theme::bold(15), theme::teal})),
                    ui::text(words::praise(account), {theme::display(21)}),
                    ui::text(words::luck_verdict(account, aim), ui::small_print)});
    const ui::Block sum =
        ui::column({ui::text(words::measure_name(game.review), ui::centred(theme::bold(15), theme::teal)),
                    ui::grid({account_figure(tr("Expected"), words::measure(account.start, aim)),
                              account_figure(tr("Luck"), words::measure_luck(account, aim)),
                              account_figure(tr("Choices"), words::measure_change(-account.cost, aim)),
                              account_figure(tr("Result"), words::measure(account.result, aim))},
                             6)});
    return ui::well(ui::flow({verdict.sized({300}).grown(3), ui::list_row(sum).sized({360}).grown()}, 16));
}

ui::Block choice_dice(const Roll& roll, int sides) {
    return ui::emblem({88, 44}, [=](ui::Page& page, Point centre, double scale) {
        const double pitch = 88 * scale / std::max(2, roll.count());
        const Rect box = Rect::around(centre, pitch * roll.count(), pitch);
        for (int die = 0; die < roll.count(); ++die) {
            put_die(page, nth(roll.faces(), die), sides, 0, box.column(die, roll.count()).centre(),
                    pitch / 100);
        }
    });
}

ui::Block choice_cost(const Choice& choice, const Review& review) {
    if (choice.was_best) {
        return ui::column({ui::icon("check", 26, theme::green),
                           ui::line(tr("Best"), ui::centred(theme::bold(15), theme::green))});
    }
    constexpr std::array units{tr_later("in chance"), tr_later("in turns"), tr_later("in score")};
    return account_figure(tr(units.at(static_cast<std::size_t>(review.aim))),
                          (figures_inexact(review) ? "≈" : "") +
                              words::measure_change(-choice.cost, review.aim));
}

} // namespace

ui::Block ChoicesPage::block(const Reviewed& game, const std::optional<Tool>& practice) {
    const int seat = seat_.value_or(first_chooser(game));
    const std::vector<Choice>& choices = nth(game.review.accounts, seat).choices;
    std::vector<int> order = tabulated(count_of(choices), std::identity());
    if (costliest_first_) {
        std::ranges::stable_sort(order, std::greater{}, [&](int index) { return nth(choices, index).cost; });
    }
    const ui::Block ordering =
        ui::segmented({{"order-played", tr("As played")}, {"order-cost", tr("Most to learn first")}},
                      costliest_first_ ? 1 : 0, [this](int option) { costliest_first_ = option == 1; });
    const auto row = [=, this, &game, &choices](int item) {
        return choice_row(game, seat, nth(choices, nth(order, item)));
    };
    return ui::scroll(
        fmt::format("choices {} {}", seat, costliest_first_),
        ui::column({ui::only_if(game.seats.size() > 1, seats(game, seat)), account_of(game, seat),
                    ui::only_if(choices.size() > 1, ordering), ui::list(count_of(choices), row, 6),
                    practice_button(practice), on_felt(trophy_figure(), Felt::first).if_room()},
                   10));
}

ui::Block ChoicesPage::seats(const Reviewed& game, int shown) {
    const auto all = [&](bool named) {
        return tabulated(count_of(game.seats), [&](int seat) {
            const std::string name = words::player_name(game.seats, seat);
            const ui::Block face = ui::row({token_emblem(nth(game.seats, seat), 0.62),
                                            ui::only_if(named, ui::name(name, {theme::bold(17)}))},
                                           8);
            return ui::tile({"seat-" + std::to_string(seat), name, [this, seat] { seat_ = seat; }},
                            face.centre(), seat == shown)
                .grown();
        });
    };
    // At a full table the tokens stand alone, and the account below gives the name.
    return ui::fitting({ui::panes(all(true), 10), ui::grid(all(false), 10)});
}

ui::Block ChoicesPage::choice_row(const Reviewed& game, int seat, const Choice& choice) const {
    const std::size_t kept = choice.moves_before;
    const ChoiceWords said = game.match.info().describe(choice, game.match.game().round());
    const ui::Block story =
        ui::column({ui::text(said.setting, ui::small_print), ui::text(said.made, {theme::bold(17)}),
                    ui::text(choice.was_best ? tr("Nobody could have chosen better.") : said.advice,
                             {theme::body(15), choice.was_best ? theme::green : theme::ink})});
    const ui::Block dice =
        choice_dice(choice.roll, game.match.info().dice(game.match.setup().rules).front().sides);
    const ui::Block again =
        ui::only_if(!nth(game.seats, seat).is_computer(),
                    ui::button({"again-" + std::to_string(kept), tr("Try again from here"),
                                [this, kept] { try_again_(kept); }},
                               {choice.was_best ? ui::ButtonKind::paper : ui::ButtonKind::gold, "restart"}));
    const ui::Block cost = choice_cost(choice, game.review).wide({90});
    return ui::list_row(ui::fitting({ui::row({dice, story.sized({300}).grown(), cost, again}, 14),
                                     ui::column({ui::row({dice, story.sized({200}).grown()}, 14),
                                                 ui::flow({cost, again.grown()}, 14)},
                                                6),
                                     ui::column({ui::flow({dice, cost.grown()}, 14), story, again}, 6)})
                            .padded(0, 4));
}

} // namespace pegs
