#include "games/elimination/view/practice_scene.hpp"

#include "games/elimination/info/coaching.hpp"
#include "table/game_view.hpp"

namespace pegs::elimination {

void PracticeScene::update() {
    if (mistakes_ == nullptr && search_.result() != nullptr) {
        mistakes_ = search_.result();
        deal(0);
    }
}

void PracticeScene::deal(int number) {
    number_ = number;
    deal_.reset();
    if (number < count_of(*mistakes_)) {
        const Mistake& mistake = nth(*mistakes_, number);
        deal_.emplace(Deal{mistake.board, {mistake.board.rules(), mistake.aim}});
    }
    stage().say(position());
}

void PracticeScene::peg(Deal& deal, int hole) {
    if (deal.right || deal.board.status() != Status::peg) {
        return;
    }
    if (const std::optional<Refusal> refusal = deal.board.check(Pick{hole})) {
        deal.nudge = why_ignored(*refusal, hole, deal.board);
        stage().say(deal.nudge);
        return;
    }
    deal.nudge.clear();
    deal.board.apply(Pick{hole});
    speaker_(sound_of(deal.board.rules(), hole));
    if (deal.board.status() == Status::peg) {
        stage().say(tr("{0} to go", deal.board.remaining()));
    } else {
        judge(deal, std::ranges::any_of(deal.solver.rank(deal.dealt), [&](const odds::RatedWay& way) {
                  return way.best && way.pegs == deal.board.pegging();
              }));
    }
}

void PracticeScene::choose(Deal& deal, Dice dice) {
    judge(deal, std::ranges::any_of(deal.solver.rank_dice(deal.dealt), [&](const odds::RatedDice& rated) {
              return rated.best && rated.dice == dice;
          }));
}

void PracticeScene::judge(Deal& deal, bool right) {
    deal.right = right;
    first_answers_.try_emplace(number_, right);
    stage().say(task_of(deal) + ' ' + reason_for_best(deal.dealt, deal.solver, deal.board.pegging()));
}

bool PracticeScene::key(const ui::KeyPressed& input) {
    if (deal_ && hole_of_key(input) > 0) {
        peg(*deal_, hole_of_key(input));
        return true;
    }
    return Overlay::key(input);
}

std::string PracticeScene::task_of(const Deal& deal) {
    if (deal.board.status() == Status::lost) {
        return tr("No way to make {0}", deal.board.remaining()) + ". " + tr("There is a better move.");
    }
    if (deal.right) {
        return *deal.right ? tr("Nobody could have chosen better.") : tr("There is a better move.");
    }
    return deal.dealt.status() == Status::peg ? tr("Find the best way to make {0}.", deal.dealt.remaining())
                                              : tr("One die, or two?");
}

std::string PracticeScene::tally() const {
    return mistakes_->empty()
               ? tr("No mistakes to practise")
               : tr("Best at the first try: {0} of {1}",
                    std::ranges::count(first_answers_, true, [](const auto& one) { return one.second; }),
                    mistakes_->size());
}

std::string PracticeScene::position() const {
    if (!deal_) {
        return mistakes_ != nullptr ? tally() : "";
    }
    return task_of(*deal_) + ' ' + still_open(deal_->board);
}

void PracticeScene::compose(ui::Page& page) {
    const ui::Block top =
        screen_heading({{"back", tr("Back"), [this] { close(); }}, "back"}, tr("Practise my mistakes"));
    Places places(page, top);
    put_table(page);
    if (deal_) {
        put_deal(page, places, *deal_);
    } else {
        ui::card(ui::scroll("interlude", interlude(), 1)).put(page, places.rest);
    }
    top.put(page, places.heading);
}

ui::Block PracticeScene::interlude() {
    if (mistakes_ == nullptr) {
        return progress(tr("Fetching the games…"), search_.done());
    }
    if (mistakes_->empty()) {
        return empty_page(trophy_figure(), tally(),
                          tr("After you have played, your costliest choices come back here."));
    }
    const auto again = [this] {
        first_answers_.clear();
        deal(0);
    };
    return ui::column({empty_page(trophy_figure(), tally(), ""),
                       ui::button(ui::preferred({"again", tr("Play again"), again}),
                                  {ui::ButtonKind::resume, "restart", 21})},
                      12);
}

void PracticeScene::put_deal(ui::Page& page, Places& places, Deal& deal) {
    const auto put = [&](ui::Page& on, const HoleRow& row, int hole) {
        const bool enabled = !deal.right && !deal.board.check(Pick{hole});
        const ui::Look look = offer_hole(
            on, row, hole, [this, &deal](int one) { peg(deal, one); }, enabled, !deal.board.open().has(hole));
        // The pegs of the roll before are no part of this decision.
        const Holes pegging = deal.dealt.status() == Status::peg ? deal.board.pegging() : Holes{};
        put_hole(on, row, hole,
                 {.peg = peg_in(hole, deal.board.open(), pegging),
                  .inviting = enabled,
                  .attention = look,
                  .number = hole});
    };
    const ui::Block count = ui::line(tr("{0} of {1}", number_ + 1, mistakes_->size()), {theme::display(19)});
    const ui::Block aim = ui::line(
        deal.solver.aim() == Aim::win ? tr("Play to win") : tr("Play for a low score"), {theme::display(19)});
    const ui::Block slab =
        pegboard(page, deal.board.rules(),
                 ui::only_if(places.inscribed, ui::fitting({ui::row({count.grown(), aim}, 16), count})), put);
    slab.put(page, places.take_board(page, slab, page.by_room(0.35, 0.47)));
    ui::card(card_of(page, deal), 16).put(page, places.rest);
}

ui::Block PracticeScene::card_of(const ui::Page& page, Deal& deal) {
    const ui::Block title =
        ui::text(deal.nudge.empty() ? task_of(deal) : deal.nudge,
                 ui::centred(theme::display(23), deal.right.value_or(false) ? theme::green : theme::ink));
    const std::string key = fmt::format("deal {} {}", number_, deal.right.has_value());
    if (deal.right) {
        const Holes played = deal.board.pegging();
        const ui::Block buttons =
            ui::grid(
                {ui::short_button({"retry", tr("Try again"), [this] { this->deal(number_); }},
                                  {ui::ButtonKind::paper, "restart", 20}),
                 ui::short_button(ui::preferred({"next", tr("Next"), [this] { this->deal(number_ + 1); }}),
                                  {ui::ButtonKind::main, "next", 20})},
                8, page.upright() || page.size().h < 240 * page.text_scale() ? 2 : 1)
                .at_most({ui::unlimited, 130});
        const ui::Block answer =
            ui::scroll(key,
                       ui::column({title, coach_list(deal.dealt, &deal.solver, played,
                                                     coach_reason(deal.dealt, &deal.solver, played, 18))
                                              .grown()},
                                  8),
                       1);
        return page.upright() ? ui::column({answer, buttons}, 10)
                              : ui::panes({answer.sized({}).grown(3), buttons.sized({120}).grown()}, 16);
    }
    if (deal.board.status() == Status::roll) {
        const auto button = [&](Dice dice) {
            const ui::Control control{fmt::format("dice-{}", dice.count),
                                      tr_n("{0} die", "{0} dice", dice.count),
                                      [this, &deal, dice] { choose(deal, dice); }, true, true};
            return ui::tile(
                control,
                ui::column({ui::figure(lesson_size, 0.3,
                                       dice_lesson(std::vector<int>(to_size(dice.count), 3), dice.sides))
                                .grown(),
                            ui::line(control.label, ui::centred(theme::display(21)))}));
        };
        return ui::scroll(
            key,
            ui::column(
                {title,
                 ui::grid(mapped(dice_for(deal.board.rules(), deal.board.open()), button), 12).grown()},
                8),
            1);
    }
    std::vector<int> terms = deal.board.pegging().list();
    terms.push_back(0);
    const ui::Block tray = dice_tray({Dice{}, deal.board.roll()});
    const ui::Block sum =
        ui::column({title, equation(page, terms, std::to_string(deal.dealt.remaining()))}, 8);
    return ui::scroll(key,
                      page.upright() ? ui::column({sum.grown(), tray}, 12)
                                     : ui::panes({tray.sized({}), sum.sized({}).grown(2.5)}, 20),
                      1);
}

} // namespace pegs::elimination
