#pragma once

#include "engine/match.hpp"
#include "games/snakes/art/plan.hpp"
#include "rules/snakes/game.hpp"
#include "table/artwork.hpp"
#include "ui/layout.hpp"
#include "ui/tween.hpp"

#include <memory>

namespace pegs::snakes {

/// When each part of a move is shown. The move itself has already been made.
struct Timeline {
    ui::Tween tumble;
    ui::Tween hops;
    ui::Tween jump;
    /// A held token shakes its head, and one that is sent to the start flies there.
    ui::Tween upset;
    /// The square that the token leaves, then every one that it touches. Empty if the event has no walk.
    std::vector<int> path;
    bool held = false;

    Seconds end() const { return upset.end(); }
};

/// How a move opens, before its token stirs, at normal speed.
struct Prelude {
    Seconds tumble = 0;
    Seconds rest = 0;           ///< The dice lie still, to be read.
    bool counted_aloud = false; ///< Each hop waits for the voice.
};

/// The square that a walk leaves, then every one that it counts.
std::vector<int> path_of(const Walk& walk, int goal);

/// `pace` stretches every part, and 0 makes the move instant.
Timeline plan_timeline(const Event& event, int goal, Seconds start, double pace, Prelude prelude = {});

/// The characters on a board, by seat.
struct Cast {
    const Seats& seats;
    std::vector<Stance> stances;
};

/// The id of the control that a square is, while it can be picked.
std::string square_id(int number);

/// A board and the tokens on it, fitted to a box of the page.
class BoardView {
public:
    /// For a board that was edited: the jumps that it shares with `earlier` stay as they were drawn.
    explicit BoardView(const Rules& rules, const BoardView* earlier = nullptr);

    Size size() const;
    /// Call before drawing, with a box of the board's own shape.
    void place(Rect box, bool high_contrast = false, double number_size = 0);
    /// The same for a board that is played or drawn on, whose numbers must be as legible as other text.
    void place(const ui::Page& page, Rect box);
    Rect box() const { return box_; }
    Rect square(int number) const;
    std::optional<int> square_at(Point at) const;
    /// The square that lies so many columns to the right of one and rows below it, if any does.
    std::optional<int> square_beside(int number, Point step) const;
    int columns() const { return plan_->layout().columns(); }

    /// The emblems make way for tokens on the `taken` squares.
    void put_board(ui::Page& page, const std::vector<int>& taken = {}) const;
    /// For a board that is being edited: it takes more memory, but only what changes is drawn again.
    void put_in_layers(ui::Page& page) const;
    /// The jumps and numbers again, for when the squares have been painted over.
    void put_markings(ui::Page& page) const { put_layers(page, 1); }
    /// Frames a square, and leaves its number clear.
    void outline(ui::Page& page, int number, Colour colour) const;
    /// A few characters on a pill, at the corner of a square.
    void put_badge(ui::Page& page, int number, const std::string& text, Colour fill) const;
    /// Dots along the jump between two squares, and a ring round the last.
    void put_trail(ui::Page& page, int from, int to) const;
    /// A ladder or a snake that is not on the board yet.
    void put_preview(ui::Page& page, Jump jump, double opacity) const;
    void put_tokens(ui::Page& page, const Cast& cast, const std::vector<int>& squares) const;
    /// The tokens part of the way from one position to the next.
    void put_move(ui::Page& page, const Cast& cast, const std::vector<int>& before,
                  const std::vector<int>& after, int mover, const Timeline& timeline) const;

private:
    std::string key() const;
    double scale() const { return box_.w / size().w; }
    Point on_page(Point point) const { return box_.corner() + point * scale(); }
    art::TokenSpot spot(const std::vector<int>& squares, int player) const;
    art::TokenSpot mover_spot(art::TokenSpot first, art::TokenSpot last, const Timeline& timeline,
                              Seconds now) const;
    /// `put_move` with reduced motion: tokens only ever stand on squares, and marks show where they go.
    void put_steps(ui::Page& page, const Cast& cast, const std::vector<int>& before,
                   const std::vector<int>& after, int mover, const Timeline& timeline) const;
    void put_part(ui::Page& page, const std::string& name,
                  std::function<draw::Drawing(const draw::Set&)> make, double opacity = 1) const;
    void put_layers(ui::Page& page, int first) const;
    void put_emblems(ui::Page& page, const std::vector<int>& taken) const;
    void put_token_at(ui::Page& page, const Cast& cast, int player, art::TokenSpot spot) const;
    /// The snake that swallows a token, or the rocket that carries it. It goes under the tokens.
    void put_ride(ui::Page& page, const Timeline& timeline) const;
    void put_number(ui::Page& page, int number) const;
    void put_count(ui::Page& page, int count, art::TokenSpot over, Colour colour) const;

    std::string key_;
    Board board_;
    double routed_for_; ///< The size of the numbers that the routes make way for, or 0 for the usual.
    std::shared_ptr<const art::BoardPlan> routed_;
    std::shared_ptr<const art::BoardPlan> plan_ = routed_; ///< The same, as it is shown.
    Rect box_;
};

/// A small picture of a board. Its snakes are routed when it is first shown, and again if it changes.
class Thumbnail {
public:
    /// The thumbnail must outlive it.
    ui::Block block(const Rules& rules, ui::Span side);

private:
    Rules drawn_;
    std::optional<BoardView> view_;
};

} // namespace pegs::snakes
