#pragma once

#include "engine/setup.hpp"
#include "engine/words/words.hpp"
#include "games/elimination/art/pegs.hpp"
#include "games/elimination/info/info.hpp"
#include "games/elimination/odds/elimination_odds.hpp"
#include "games/elimination/view/layout.hpp"
#include "rules/elimination/game.hpp"
#include "rules/elimination/pegboard.hpp"
#include "sound/synthesiser.hpp"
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
    Stance stance;            ///< Of the owner.
    std::optional<Score> par; ///< These two are for a lone player's finished game.
    bool new_best = false;
    std::vector<int> knocked_out; ///< By the latest move.

    bool computers_board() const { return nth(seats, owner).is_computer(); }
    Listener listener() const { return {watched, computers_board() ? name(owner) : ""}; }
    std::string name(int player) const { return words::player_name(seats, player); }
};

/// The board's score in a pill for the heading, and what it means if that is `explained`.
ui::Block score_pill(const ui::Page& page, const Pegboard& board, bool explained);
/// A lone player's chance or expected total, if there is one.
ui::Block lone_gauge(const Gauges& gauges);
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
/// "1 + ? = 11", where a term of 0 is one that is still missing. Dice, if given, stand in for the total.
ui::Block equation(const ui::Page& page, const std::vector<int>& terms, const std::string& total,
                   const Roll& dice = {});
/// Words with an arrow towards the Roll button.
ui::Block pointing_at_roll(const ui::Page& page, const ui::Block& words);

/// A lone player's game: a win, or else the score against par, and why the last board ended.
ui::Block outcome(const ui::Page& page, const SeenGame& view, bool tight);
/// How one board of several ended, and who plays the next.
SumParts handover(const ui::Page& page, const SeenGame& view);
/// How the last board of a match ended, and the winner's total.
ui::Block result(const ui::Page& page, const SeenGame& view);

/// Every way to finish the roll, or else the dice on offer, best first and with what each is worth.
/// `solver` is null while it is at work. The way that was `played`, if any, is marked.
ui::Block coach_list(const Pegboard& board, const odds::EliminationOdds* solver, Holes played,
                     const ui::Block& reason);
/// Why the best of them is, in type of this size.
ui::Block coach_reason(const Pegboard& board, const odds::EliminationOdds* solver, Holes played, double size);

void put_peg(ui::Page& page, art::PegKind kind, Point centre, double scale, double opacity = 1);

/// The slab or the box, with an inscription. `put` has to put each hole.
ui::Block pegboard(const ui::Page& page, const Rules& rules, const ui::Block& inscription,
                   const std::function<void(ui::Page&, const HoleRow&, int hole)>& put);
/// Where a screen with a board lays its parts.
struct Places {
    Places(const ui::Page& page, const ui::Block& top);
    /// Takes the board's place from the `rest`, of which it would like so large a share.
    Rect take_board(const ui::Page& page, const ui::Block& board, double share);

    Rect rest;
    Rect heading;
    bool inscribed; ///< The board has room for words.
};

/// How one hole appears.
struct HoleLook {
    std::optional<art::PegKind> peg;
    double dropped = 1;    ///< How far the peg has fallen into place.
    bool inviting = false; ///< It would take a peg.
    ui::Look attention;
    bool hinted = false;
    int number = 0; ///< With 0 it shows none.
};

/// Makes a hole or a tile a control, which `press` is given the number of.
ui::Look offer_hole(ui::Page& page, const HoleRow& row, int hole, const std::function<void(int)>& press,
                    bool enabled, bool pegged);
/// Of a peg that drops, or a tile that falls.
inline sound::Cue sound_of(const Rules& rules, int hole) {
    return is_box(rules) ? sound::clack(hole) : sound::peg(hole);
}
/// The hole that a key stands for, or else 0.
int hole_of_key(const ui::KeyPressed& input);
void put_hole(ui::Page& page, const HoleRow& row, int hole, const HoleLook& look);
void put_tile(ui::Page& page, const HoleRow& row, int hole, const HoleLook& look);
/// The rod on which a row of tiles hinges.
void put_rod(ui::Page& page, const HoleRow& row);
std::optional<art::PegKind> peg_in(int hole, Holes open, Holes pegging);
/// A few holes only, for a picture.
void put_small_pegboard(ui::Page& page, Point centre, double scale, const std::vector<int>& holes, Holes open,
                        Holes pegging, bool tiles = false);

/// The menu's picture. See `GameLook`.
void put_illustration(ui::Page& page, const draw::Set& set, Point centre, double scale);

/// A line for each player, best first: the place, the total and any chance to win. `size` is the type's.
ui::Block standings(const ui::Page& page, const SeenGame& view, const Gauges& gauges, double size);
/// The same where there is no room for names.
ui::Block brief_standings(const SeenGame& view, const Gauges& gauges, int most_across);

/// The whole scoresheet, best first, with as many rounds at a time as fit.
class ScoresheetDialog : public Dialog {
public:
    ScoresheetDialog(ui::Stage& stage, const SeenGame& view);
    void compose(ui::Page& page) override;

private:
    /// The sheets in type of a size, and the buttons that turn them.
    std::pair<ui::Block, ui::Block> sheets(const ui::Page& page, double width, double size);

    Game game_;
    std::vector<Seat> seats_;
    int owner_;
    int round_;
    int last_shown_;
};

} // namespace pegs::elimination
