#pragma once

#include "table/artwork.hpp"

// How a game's end is shown, whatever the game.
namespace pegs {

constexpr Seconds celebration_length = 5;

/// A shower of paper over the whole page, for as long as the tween runs.
void put_confetti(ui::Page& page, ui::Tween shower);

/// One step of a podium.
struct PodiumStep {
    std::optional<Seat> seat;
    std::string words;
    double height = 1; ///< As a part of the highest.
    Stance stance;
};

/// The steps come best first, and that one stands in the middle.
void put_podium(ui::Page& page, Rect box, const std::vector<PodiumStep>& steps);

/// Somebody has finished, or everybody has.
struct Ending {
    Seats seats;
    std::vector<int> places; ///< By seat, from 1. It is 0 for those who have not finished.
    std::vector<int> stars;  ///< The seats whose moment it is.
    ui::Tween celebration;
    std::string feat; ///< What the first of the stars has done, if that is more than to finish.

    /// Only computers have finished, and a person was playing. They get no party.
    bool gracious() const;
};

/// Dims a board, and shows on it a podium once everybody has a place, and otherwise the first of the stars.
void put_ending(ui::Page& page, Rect board, const Ending& ending);

/// Each player's wins so far.
ui::Block tally_strip(const Seats& seats, const std::vector<int>& wins);

} // namespace pegs
