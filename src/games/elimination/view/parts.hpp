#pragma once

#include "engine/setup.hpp"
#include "engine/words/words.hpp"
#include "games/elimination/art/pegs.hpp"
#include "games/elimination/info/info.hpp"
#include "games/elimination/odds/elimination_odds.hpp"
#include "games/elimination/view/layout.hpp"
#include "rules/elimination/game.hpp"
#include "rules/elimination/pegboard.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "table/parts.hpp"
#include "ui/page.hpp"
#include "ui/text.hpp"

namespace pegs::elimination {

/// What the parts of the Elimination table may show in one frame.
struct SeenGame {
    const Game& game; ///< Without the latest roll, until its dice rest.
    const std::vector<Seat>& seats;
    int owner = 0; ///< Whose board lies on the table, and in which round.
    int round = 1;
    bool counting = false; ///< The player adds up the dice unaided.
    bool watched = false;  ///< It is a recording, so nobody is told what to do.
    std::string nudge;
    Stance stance; ///< Of the owner.

    bool computers_board() const { return nth(seats, owner).is_computer(); }
    Listener listener() const { return {watched, computers_board() ? name(owner) : ""}; }
    std::string name(int player) const { return words::player_name(seats, player); }
};

/// The board's score in a pill for the heading, and what it means if that is `explained`.
ui::Block score_pill(const ui::Page& page, const Pegboard& board, bool explained);
/// What is engraved below the holes: whose board it is, the key to the pegs, the round and a lone gauge.
ui::Block inscription(const SeenGame& view, const Gauges& lone);

/// What the sum card has above its buttons, and beside them.
struct SumParts {
    ui::Block body;
    ui::Block prompt;
};

/// Before the first roll: a picture of how one is made.
SumParts invitation(const ui::Page& page, const SeenGame& view);
/// While the dice tumble.
SumParts rolling_sum(const ui::Page& page);
/// The roll as a sum: the pegs so far, what is missing, and a counter for each one of the total.
SumParts sum_so_far(const ui::Page& page, const SeenGame& view);
/// Words with an arrow towards the Roll button.
ui::Block pointing_at_roll(const ui::Page& page, const ui::Block& words);

/// A game of one board: a win, or a loss with its reason and score.
ui::Block outcome(const ui::Page& page, const SeenGame& view);
/// How one board of several ended, and who plays the next.
SumParts handover(const ui::Page& page, const SeenGame& view);
/// How the last board ended, and the winning total, or a lone player's.
ui::Block result(const ui::Page& page, const SeenGame& view);

/// Every way to finish the roll, or else the dice on offer, best first and with what each is worth.
/// `solver` is null while it is at work. The way that was `played`, if any, is marked.
ui::Block coach_list(const Pegboard& board, const odds::EliminationOdds* solver, Holes played = {});

void put_peg(ui::Page& page, art::PegKind kind, Point centre, double scale, double opacity = 1);

/// The slab, with its numbers and an inscription. `put_row` has to put the holes.
ui::Block pegboard(const ui::Page& page, int holes, const ui::Block& inscription,
                   const std::function<void(ui::Page&, const HoleRow&)>& put_row, bool numbered = true);

/// How one hole appears.
struct HoleLook {
    std::optional<art::PegKind> peg;
    double dropped = 1;    ///< How far the peg has fallen into place.
    bool inviting = false; ///< It would take a peg.
    ui::Look attention;
    bool hinted = false;
};

void put_hole(ui::Page& page, const HoleRow& row, int hole, const HoleLook& look);
std::optional<art::PegKind> peg_in(int hole, Holes open, Holes pegging);
/// A few holes only, for a picture.
void put_small_pegboard(ui::Page& page, Point centre, double scale, const std::vector<int>& holes, Holes open,
                        Holes pegging);

/// The menu's picture. See `GameLook`.
void put_illustration(ui::Page& page, const draw::Set& set, Point centre, double scale);

/// From 1, among those who have played a board.
std::optional<int> place_of_player(const Game& game, int player);
/// A line for each player: the place, the total and any chance to win.
ui::Block standings(const ui::Page& page, const SeenGame& view, const Gauges& gauges);
/// The same where there is no room for names.
ui::Block brief_standings(const SeenGame& view, int most_across);

/// The whole scoresheet, best first, with as many rounds at a time as fit.
class ScoresheetDialog : public Dialog {
public:
    ScoresheetDialog(ui::Stage& stage, const SeenGame& view);
    void compose(ui::Page& page) override;

private:
    Game game_;
    std::vector<Seat> seats_;
    int owner_;
    int round_;
    int last_shown_;
};

} // namespace pegs::elimination
