#pragma once

#include "engine/setup.hpp"
#include "engine/words/words.hpp"
#include "games/elimination/art/pegs.hpp"
#include "games/elimination/info/info.hpp"
#include "games/elimination/odds/elimination_odds.hpp"
#include "games/elimination/view/layout.hpp"
#include "rules/elimination/game.hpp"
#include "rules/elimination/pegboard.hpp"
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

    bool computers_board() const { return nth(seats, owner).is_computer(); }
    Listener listener() const {
        if (watched) {
            return Listener::watcher;
        }
        return computers_board() ? Listener::computers_rival : Listener::player;
    }
    std::string name(int player) const { return words::player_name(seats, player); }
};

/// A score with every digit, however small that makes it.
void put_score_digits(ui::Page& page, Score score, Rect box, ui::TextStyle style);

/// Cuts room for a token off the left of a line, and stands the token in it.
void put_leading_token(ui::Page& page, int token, Rect& line);

/// The board's score and what it means, in the free part of the heading.
void put_score_pill(ui::Page& page, Rect room, const Pegboard& board);

/// Whose board it is, and in which round.
void put_nameplate(ui::Page& page, const EliminationLayout& layout, const SeenGame& view);

/// A lone player's gauge under its heading, or nothing if there is none.
void put_lone_gauge(ui::Page& page, Rect box, const Gauges& gauges, Colour colour);

/// Before the first roll: a picture of how one is made.
void put_invitation(ui::Page& page, Rect card, const SeenGame& view);

/// While the dice tumble.
void put_rolling(ui::Page& page, Rect card);

/// The roll as a sum: the pegs so far, what is missing, and a counter for each one of the total.
void put_sum(ui::Page& page, Rect card, const SeenGame& view);

/// A game of one board: a win, or a loss with its reason and score. Returns the place for a button.
Rect put_outcome(ui::Page& page, Rect card, const SeenGame& view);

/// How one board of several ended, and who plays the next.
void put_handover(ui::Page& page, Rect card, const SeenGame& view);

/// How the last board ended, and the winners or a lone player's total.
void put_result(ui::Page& page, Rect card, const SeenGame& view);

/// Every way to finish the roll, or else the dice on offer, best first and with what each is worth.
/// `solver` is null while it is at work. The way that was `played`, if any, is marked.
void put_ranked_moves(ui::Page& page, Rect box, const Pegboard& board, const odds::EliminationOdds* solver,
                      Holes played = {});

void put_peg(ui::Page& page, art::PegKind kind, Point centre, double scale, double opacity = 1);

/// The slab with its numbers and its key to the two kinds of peg.
void put_pegboard(ui::Page& page, const EliminationLayout& layout);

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
void put_small_pegboard(ui::Page& page, Point centre, const std::vector<int>& holes, Holes open,
                        Holes pegging);

/// A line for each player: the rounds that fit, up to `last_round`, and the running total.
/// Returns the first round shown, which is past `last_round` if there is room for none.
int put_scoresheet(ui::Page& page, Rect box, const SeenGame& view, int last_round);

/// Each player's chance to win, level with the lines of a scoresheet of the same height.
void put_chance_column(ui::Page& page, Rect box, const SeenGame& view, const Gauges& gauges);

/// The whole scoresheet, a page of rounds at a time.
class ScoresheetDialog : public Dialog {
public:
    ScoresheetDialog(ui::Stage& stage, const SeenGame& view);

    void compose(ui::Page& page) override;

private:
    Game game_;
    std::vector<Seat> seats_;
    int owner_;
    std::vector<int> pages_; ///< The last round of each page turned to, from the latest back.
};

} // namespace pegs::elimination
