#pragma once

#include "table/paging.hpp"
#include "table/review/reviewed.hpp"

namespace pegs {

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
