#pragma once

#include "base/geometry.hpp"
#include "games/snakes/odds/snakes_odds.hpp"
#include "games/snakes/view/board_view.hpp"
#include "rules/snakes/game.hpp"
#include "table/parts.hpp"
#include "table/soundtrack.hpp"
#include "ui/layout.hpp"

namespace pegs::snakes {

/// What the card says about one player's move.
struct Story {
    Seat seat;
    std::string line;
    std::vector<std::string> sequels;
};

ui::Block story_lines(const Story& story);

/// How much is told of each player, from most to least.
enum class Detail { two_lines, one_line, chips };

/// All the players, with the one to move picked out and wearing `badge`. Those who are home wear their
/// places.
ui::Block player_rows(const std::vector<Seat>& seats, const Game& game, const std::string& badge,
                      const Gauges& gauges, Detail detail);
/// The game's choices, best first, each with what it is worth. `solver` is null while it is at work.
ui::Block ranked_walks(const Game& game, const odds::SnakesOdds* solver);

/// The walks that the player to move may choose between.
struct Offers {
    const Game& game;
    std::vector<Walk> walks;
    std::function<void(const Walk&)> pick;
    bool enabled = true;
    std::optional<Walk> hint;
};

/// The marks that lie under the tokens: a frame where each walk lands, and a trail along any jump from there.
void put_offer_frames(ui::Page& page, const BoardView& board, const Offers& offers);
/// The marks that lie over them: each walk's steps, and any bump.
void put_offer_badges(ui::Page& page, const BoardView& board, const Offers& offers);

/// A button for each walk, showing the number key that also picks it.
ui::Block offer_buttons(const Offers& offers, const draw::Set& set);

/// Counts aloud in pictures, square by square from the token, for a child who clicked a wrong one.
class CountAlong {
public:
    /// Follows the longest of `walks`, and picks out the count at which each of them ends.
    CountAlong(const std::vector<Walk>& walks, int goal, Seconds start, double pace);

    bool running(Seconds now) const { return counting_.running(now); }
    void put(ui::Page& page, const BoardView& board) const;
    void count_aloud(Soundtrack& sounds) const;

private:
    std::vector<int> path_;
    std::vector<int> stops_;
    ui::Tween counting_;
};

/// The squares that a child has pressed one after another, on the way to the right one.
class FingerCount {
public:
    /// Whether `square` is the next along the longest of `walks`, or the same again. It is then counted
    /// aloud.
    bool follow(int square, const std::vector<Walk>& walks, int goal, Soundtrack& sounds, Seconds now);
    void put(ui::Page& page, const BoardView& board) const;

private:
    std::vector<int> squares_;
};

/// Makes every square a control, all alike. The focus starts on the token's square, `from`. A finger
/// need only come near the end of one of the `walks`.
void put_squares_to_count(ui::Page& page, const BoardView& board, const Rules& rules, int from,
                          const std::vector<Walk>& walks, const std::function<void(int)>& answer);

/// The menu's picture. See `GameLook`.
void put_illustration(ui::Page& page, const draw::Set& set, Point centre, double scale);

/// Where the parts of a table or of the workshop lie.
struct BoardAndCard {
    Rect heading;
    Rect board;
    Rect card;
};

/// The board, whose size at any scale is given, takes all that a card of its least size leaves. The card goes
/// beside it, and needs only its width, or below it and needs only its height.
BoardAndCard lay_out_board(const ui::Page& page, const ui::Block& heading, Size board, Size least_card);

} // namespace pegs::snakes
