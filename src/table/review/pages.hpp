#pragma once

#include "engine/review.hpp"
#include "table/paging.hpp"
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
void put_lead_page(ui::Page& page, Rect room, const Reviewed& game);

/// One player's luck and choices at a time, with a way back to each choice.
class ChoicesPage {
public:
    /// `try_again` is given the number of moves to keep.
    explicit ChoicesPage(std::function<void(std::size_t)> try_again) : try_again_(std::move(try_again)) {}

    void put(ui::Page& page, Rect room, const Reviewed& game);

private:
    void put_seats(ui::Page& page, Rect strip, const Reviewed& game, int shown);
    void put_choice(ui::Page& page, Rect row, const Reviewed& game, int seat, const Choice& choice) const;

    std::function<void(std::size_t)> try_again_;
    std::optional<int> seat_; ///< Nothing until one is picked.
    bool costliest_first_ = false;
    Paging paging_;
};

} // namespace pegs
