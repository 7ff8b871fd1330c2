#pragma once

#include "base/worker.hpp"
#include "engine/review.hpp"
#include "table/dialog.hpp"
#include "table/game_view.hpp"
#include "table/parts.hpp"
#include "ui/page.hpp"

namespace pegs {

/// A finished game, as the pages of its review see it.
struct Reviewed {
    const Match& match;
    const Review& review;
    const char* progress_caption;
    const std::vector<Seat>& seats = match.setup().seats;
    std::vector<int> winners = match.game().winners();
};

/// The game in a sentence, the chart of who led, and its key.
ui::Block lead_page(const ui::Page& page, const Reviewed& game);

/// One player's luck and choices at a time, with a way back to each choice.
class ChoicesPage {
public:
    /// `try_again` is given the number of moves to keep.
    explicit ChoicesPage(std::function<void(std::size_t)> try_again) : try_again_(std::move(try_again)) {}

    ui::Block block(const Reviewed& game, const std::optional<Tool>& practice);

private:
    ui::Block seats(const Reviewed& game, int shown);
    ui::Block choice_row(const Reviewed& game, int seat, const Choice& choice) const;

    std::function<void(std::size_t)> try_again_;
    std::optional<int> seat_; ///< Nothing until one is picked.
    bool costliest_first_ = false;
};

/// Looks back at a finished game. The worker does the sums, and a bar shows how far it has got.
class ReviewScene : public Overlay {
public:
    ReviewScene(ui::Stage& stage, Navigator& navigator, Match finished, Task<Review> work,
                const GameView& view)
        : Overlay(stage, "review"), match_(std::move(finished)), work_(std::move(work)), view_(view),
          choices_([this, &navigator](std::size_t kept) { navigator.take_up(match_.taken_back_to(kept)); }) {}

    bool busy() const override { return found_ == nullptr; }
    void compose(ui::Page& page) override;

private:
    void update() override { found_ = work_.result(); }

    Match match_;
    Task<Review> work_;
    const Review* found_ = nullptr; ///< Taken between frames, so that `busy` speaks of what is on screen.
    const GameView& view_;
    bool shows_choices_ = false;
    ChoicesPage choices_;
};

} // namespace pegs
