#pragma once

#include "engine/match.hpp"
#include "games/snakes/odds/snakes_odds.hpp"
#include "rules/snakes/game.hpp"
#include "table/gauges.hpp"
#include "ui/page.hpp"

namespace pegs::snakes {

/// What the card says about one player's move.
struct Story {
    int token = 0;
    std::string line;
    std::vector<std::string> sequels;
};

/// Cuts a name short, so that a sentence `width` wide still has room for its other words.
std::string name_for_sentence(const ui::Page& page, std::string name, double width);

void put_story(ui::Page& page, Rect box, const Story& story);

/// The winner leaps beside the trophy, in the dice tray.
void put_victory(ui::Page& page, Rect tray, const Story& story, ui::Tween celebration);

/// A row for each player, with the one to move picked out and wearing `badge`.
void put_player_rows(ui::Page& page, Rect box, const std::vector<Seat>& seats, const Game& game,
                     const std::string& badge, const Gauges& gauges);

/// The game's choices, best first, each with what it is worth. `solver` is null while it is at work.
void put_ranked_walks(ui::Page& page, Rect box, const Game& game, const odds::SnakesOdds* solver);

} // namespace pegs::snakes
