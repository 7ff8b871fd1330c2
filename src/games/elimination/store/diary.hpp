#pragma once

#include "base/calendar.hpp"
#include "rules/elimination/puzzle_board.hpp"

#include <filesystem>
#include <map>

namespace pegs::elimination {

/// A day's puzzle, or with no day the practice puzzle that a level has in hand.
using PuzzleId = std::pair<std::optional<Day>, Level>;

/// How far somebody has got with a puzzle.
struct Attempt {
    Seed seed = 0;           ///< Of a practice puzzle.
    std::vector<Holes> pegs; ///< By roll. A solved one needs none.
    int hints = 0;
    bool solved = false;
    int zone = 0; ///< Where it was solved, as `zone_now` gives it.

    bool operator==(const Attempt&) const = default;
};

/// Every puzzle that has been begun.
using Diary = std::map<PuzzleId, Attempt>;

Puzzle puzzle_of(const PuzzleId& id, Seed seed);
/// With the attempt's pegs in, as far as the puzzle takes them.
PuzzleBoard board_of(const PuzzleId& id, const Attempt& attempt);

/// The later attempts replace the earlier, but nothing that is solved becomes unsolved.
Diary merged(Diary earlier, const Diary& later);

/// Days in a row, each with a solved puzzle.
struct Streaks {
    int current = 0;
    int longest = 0;
};

/// They are worked out from the dates of the puzzles and never stored, so no clock can wipe them. A streak is
/// current until a whole day has passed without a puzzle, unless that was skipped by travelling east.
Streaks streaks_in(const Diary& diary, Day today, int zone);

constexpr std::size_t largest_diary = 16U << 20U;

std::string diary_text(const Diary& diary);
/// Throws `NewerFormat`, or `FileError` if it is damaged.
Diary parse_diary(std::string_view bytes, const std::filesystem::path& file);

} // namespace pegs::elimination
