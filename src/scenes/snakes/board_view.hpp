#pragma once

#include "art/board/plan.hpp"
#include "match/match.hpp"
#include "scenes/snakes/timeline.hpp"
#include "ui/page.hpp"

#include <memory>

namespace pegs::scenes {

/// The id of the control that a square is, while it can be picked.
std::string square_id(int number);

/// A board and the tokens on it, fitted to a box of the page.
class BoardView {
public:
    explicit BoardView(const snakes::Rules& rules);
    /// For a board that was edited: the jumps that it shares with `earlier` stay as they were drawn.
    BoardView(const snakes::Rules& rules, const BoardView& earlier);

    ui::Size size() const;
    /// Call before drawing, with a box of the board's own shape.
    void place(ui::Rect box) { box_ = box; }
    ui::Rect square(int number) const;
    std::optional<int> square_at(ui::Point at) const;
    /// The square that lies so many columns to the right of one and rows below it, if any does.
    std::optional<int> square_beside(int number, ui::Point step) const;
    int columns() const { return plan_->layout().columns(); }

    /// The emblems make way for tokens on the `taken` squares.
    void put_board(ui::Page& page, const std::vector<int>& taken = {}) const;
    /// For a board that is being edited: it takes more memory, but only what changes is drawn again.
    void put_in_layers(ui::Page& page) const;
    /// The jumps and numbers again, for when the squares have been painted over.
    void put_markings(ui::Page& page) const;
    /// Frames a square, and leaves its number clear.
    void outline(ui::Page& page, int number, ui::Colour colour) const;
    /// A few characters on a pill, at the corner of a square.
    void put_badge(ui::Page& page, int number, const std::string& text, ui::Colour fill) const;
    /// Dots along the jump between two squares, and a ring round the last.
    void put_trail(ui::Page& page, int from, int to) const;
    /// A ladder or a snake that is not on the board yet.
    void put_sketch(ui::Page& page, snakes::Jump jump, double opacity) const;
    void put_tokens(ui::Page& page, const std::vector<Seat>& seats, const std::vector<int>& squares) const;
    /// The tokens part of the way from one position to the next.
    void put_move(ui::Page& page, const std::vector<Seat>& seats, const std::vector<int>& before,
                  const std::vector<int>& after, int mover, const Timeline& timeline) const;

private:
    double scale() const { return box_.w / size().w; }
    ui::Point on_page(art::Point point) const;
    art::TokenSpot spot(const std::vector<int>& squares, int player) const;
    art::TokenSpot mover_spot(art::TokenSpot first, art::TokenSpot last, const Timeline& timeline,
                              ui::Seconds now) const;
    /// `put_move` with reduced motion: tokens only ever stand on squares, and marks show where they go.
    void put_steps(ui::Page& page, const std::vector<Seat>& seats, const std::vector<int>& before,
                   const std::vector<int>& after, int mover, const Timeline& timeline) const;
    void put_layers(ui::Page& page, int first) const;
    void put_emblems(ui::Page& page, const std::vector<int>& taken) const;
    void put_token_at(ui::Page& page, int token, art::TokenSpot spot) const;
    void put_number(ui::Page& page, int number) const;
    void put_count(ui::Page& page, int count, art::TokenSpot over, ui::Colour colour) const;

    std::string key_;
    std::shared_ptr<const art::BoardPlan> plan_;
    ui::Rect box_;
};

} // namespace pegs::scenes
