#pragma once

#include "base/csv.hpp"
#include "base/files.hpp"
#include "engine/people.hpp"
#include "engine/review.hpp"

namespace pegs::store {

/// Only fair games count in the main statistics.
enum class Standing { fair, practice, own_dice, scripted };

/// How one seat fared.
struct SeatSummary {
    Seat seat; ///< Without its aids.
    bool won = false;
    /// How often this seat threw each face, from 1, and each total, from 0.
    std::vector<int> faces;
    std::vector<int> totals; ///< Only of throws with all the game's dice.
    /// From the review. A game that is too big to look back over has no chance and no choices.
    std::optional<double> lowest_chance;
    int choices = 0;
    int best_choices = 0;

    bool operator==(const SeatSummary&) const = default;
};

/// What lists and statistics need of a finished game, without replaying it.
struct Summary {
    std::string file; ///< Its name in the history folder.
    Timestamp time = 0;
    const GameInfo* game = nullptr;
    Standing standing = Standing::fair;
    Seed seed = 0;
    Dice dice;
    std::string preset; ///< Its id, or empty for house rules.
    std::string board;  ///< Its name, in a game that has boards.
    int rounds = 0;     ///< Until it was won.
    std::vector<SeatSummary> seats;
    std::vector<std::int64_t> scores; ///< Each seat's total, in a game that is scored.
    bool simulated = false;           ///< Whether the lowest chances are.
    bool awaits_review = false;

    bool operator==(const Summary&) const = default;
};

/// All that can be said quickly: not the name of the file, nor what a review finds.
Summary outline(const Record& record);
void add_review(Summary& summary, const Review& found);

/// A row for each player of each game. The games come newest first, and the rows oldest first.
DataTable results_table(const std::vector<Summary>& games);

/// A game's summary, which holds for as long as its file has this version.
struct IndexEntry {
    FileVersion version;
    Summary summary;

    bool operator==(const IndexEntry&) const = default;
};

std::string index_text(const std::vector<IndexEntry>& entries);

/// Throws `NewerFormat`, or `FileError` unless the index is whole and unchanged. Rows of other games
/// than these are left out.
std::vector<IndexEntry> parse_index(std::string_view bytes, const std::filesystem::path& file,
                                    const Games& games);

/// The lowest chance to win that a player went on to win from.
struct Comeback {
    double chance = 1;
    bool simulated = false;
};

/// How one player has done at one of the games.
struct PlayerStatistics {
    Seat seat; ///< As in the latest game, and always with a name.
    int played = 0;
    int won = 0;
    /// The lowest total in a game that is scored, or else the fewest rounds that one was won in.
    std::optional<std::int64_t> best;
    int streak = 0; ///< Wins since the last game that was not won.
    int best_streak = 0;
    std::optional<Comeback> comeback;
    int choices = 0;
    int best_choices = 0;
    /// The scores of games played alone, oldest first, by preset. House rules differ too much to be compared.
    std::map<std::string, std::vector<std::int64_t>> lone_scores;
    std::string latest_preset; ///< Among those.
};

/// What the games of one kind and one standing add up to.
struct Statistics {
    int games = 0;
    int unreviewed = 0;                    ///< Their comebacks and choices are not counted yet.
    std::vector<PlayerStatistics> players; ///< People before computers, then by wins and by games played.
};

/// The games come newest first. A player is known by name, and a computer by its level too. One of the
/// `people` is known by former names as well.
Statistics statistics(const std::vector<Summary>& games, const GameInfo& kind, Standing standing,
                      const People& people = {});

} // namespace pegs::store
