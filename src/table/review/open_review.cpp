#include "table/review/open_review.hpp"

#include "engine/words/players.hpp"
#include "shell/app.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "table/review/choices_page.hpp"
#include "table/review/lead_page.hpp"
#include "table/screen_parts.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

/// Looks back at a finished game. The worker does the sums, and a bar shows how far it has got.
template <DiceGame Game>
class ReviewScene : public Overlay {
public:
    ReviewScene(App& app, Match<Game> finished, const std::shared_ptr<const Odds<Game>>& solved)
        : Overlay(app, "review"), match_(std::move(finished)), work_(start_work(solved)) {}

    bool animated() const override { return work_.result() == nullptr; }

    void compose(ui::Page& page) override {
        put_table(page);
        Rect room = wide_room(page);
        const Review* found = work_.result();
        put_heading(page, room.cut_top(ui::theme::finger, 12), found != nullptr && found->has_choices());
        ui::card(page, room);
        room = room.inset(24, 18);
        if (found == nullptr) {
            put_progress(page, room);
            return;
        }
        const Reviewed game{kind_of<Game>,           *found,      match_.setup().seats,
                            match_.game().winners(), die_sides(), match_.game().round()};
        if (shows_choices_) {
            choices_.put(page, room, game);
        } else {
            put_lead_page(page, room, game);
        }
    }

private:
    /// Asking the app for a solver would take it from the game on the table, which may be another.
    Task<Review> start_work(const std::shared_ptr<const Odds<Game>>& solved) {
        return app().worker().start([match = match_, solved, done = done_](const std::stop_token& stop) {
            const auto solver = solved ? solved
                                       : std::make_shared<const Odds<Game>>(Watch{stop}.follow(
                                             Odds<Game>::solve(match.setup().rules, match.game().players())));
            return review(match, *solver, {stop, [&done](double part) { *done = part; }});
        });
    }

    int die_sides() const {
        if constexpr (kind_of<Game> == GameKind::snakes) {
            return match_.setup().rules.dice.sides;
        } else {
            return Dice{}.sides;
        }
    }

    void put_heading(ui::Page& page, Rect strip, bool tabbed) {
        ui::button(page, {"back", tr("Back"), strip.cut_left(130, 20), [this] { close(); }},
                   {ui::ButtonKind::on_table, "back", 17});
        if (tabbed) {
            ui::tabs(
                page, strip.cut_right(440, 16),
                {{"tab-lead", tr("The chart"), "people"}, {"tab-choices", tr("Luck and choices"), "hint"}},
                shows_choices_ ? 1 : 0, [this](int tab) { shows_choices_ = tab == 1; });
        }
        ui::label(page, tr("How the game went"), strip, {ui::theme::display(28), ui::theme::cream});
    }

    void put_progress(ui::Page& page, Rect room) const {
        room = room.centred(520, 80);
        ui::label(page, tr("Looking back over the game…"), room.cut_top(50, 14),
                  {ui::theme::display(24), ui::theme::ink, ui::Align::centre});
        ui::bar(page, room, *done_, ui::theme::teal);
    }

    Match<Game> match_;
    std::shared_ptr<std::atomic<double>> done_ = std::make_shared<std::atomic<double>>(0);
    Task<Review> work_;
    bool shows_choices_ = false;
    ChoicesPage choices_{[this](std::size_t kept) { app().take_up(match_.taken_back_to(kept)); }};
};

} // namespace

template <DiceGame Game>
void open_review(App& app, Match<Game> finished, const std::shared_ptr<const Odds<Game>>& solved) {
    app.open_dialog<ReviewScene<Game>>(std::move(finished), solved);
}

template void open_review(App&, Match<snakes::Game>, const std::shared_ptr<const snakes::odds::SnakesOdds>&);
template void open_review(App&, Match<elimination::Game>,
                          const std::shared_ptr<const elimination::odds::EliminationOdds>&);

} // namespace pegs
