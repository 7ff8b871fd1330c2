#pragma once

#include "base/worker.hpp"
#include "engine/game_info.hpp"

namespace pegs {

/// What the computer would do now. It is shown the game and not the dice, so it cannot see a roll coming.
/// Only a perfect one with a choice needs a solver, and without one it decides nothing.
std::optional<Move> computer_move(const Match& match, Brain brain, const Solver* solver);

/// Where a session keeps its game. By default, nowhere.
struct Autosave {
    std::function<void(Saved)> save = [](const Saved& /*game*/) {};
    std::function<bool()> busy = [] { return false; };
};

/// One game's place at the table, from match to match: it takes the moves, decides the computer's, keeps
/// the solver and saves. It needs no scene, and never waits.
class Session {
public:
    Session(Match match, Worker& worker, Autosave autosave = {})
        : match_(std::move(match)), worker_(worker), autosave_(std::move(autosave)) {}

    const Match& match() const { return match_; }

    /// The time of its record, if this session wrote one.
    Timestamp saved_at() const { return saved_at_; }

    /// Makes a legal move, and saves it.
    void play(const Move& move);
    /// The latest move is made, but its player has yet to count it out.
    bool count_is_owed() const { return count_is_owed_; }
    void count_out();
    /// As its players see it: a winning move is not made until it is counted out.
    bool under_way() const { return match_.under_way() || count_is_owed_; }
    /// The game without a move whose count is owed.
    AnyGame counted_game() const;

    /// Keeps only so many moves. If the game was over, its record as a finished one is withdrawn.
    void take_back(std::size_t kept);
    /// See `can_play_on`.
    void play_on();

    bool computer_is_due() const { return match_.computer_to_move() && !count_is_owed_; }
    /// Nothing if it is not due, or must first wait for the solver or the disk.
    std::optional<Move> computers_move();
    /// For one that has waited long enough for the solver: the best move that is known so far.
    std::optional<Move> computers_hasty_move();
    /// Null while it is at work. It is kept for as long as the rules and the count of players are.
    SharedSolver solver();
    /// Starts on the chances in the counted game. They follow the solver at once, with no frame between.
    Task<Chances> ask_chances();

    /// The dice for a new match.
    DiceCup next_cup() const { return unused_cup_.value_or(match_.fresh_cup()); }
    /// The dice that were meant for a new match turn out to be those of the one that was restored.
    void use_up_cup() { unused_cup_.reset(); }
    /// The start of the game whose chosen seed was last given up for fresh dice.
    std::optional<Match> same_dice;
    /// For `counting`, see `Record`.
    void replace(Match match, bool counting = false);
    /// Takes up a saved game.
    void restore(const Saved& saved);
    /// Holds a saved game back until `restore_set_aside`, unless another is saved in its place first.
    void set_aside(Saved saved) { set_aside_ = std::move(saved); }
    void restore_set_aside();

private:
    void take(Match match, bool counting = false);
    void save(bool takes_back = false);

    Match match_;
    Worker& worker_;
    Autosave autosave_;
    bool count_is_owed_ = false;
    Timestamp saved_at_ = 0;
    std::optional<DiceCup> unused_cup_; ///< Meant for a new game, where a saved one came first.
    std::optional<Saved> set_aside_;
    std::shared_ptr<Task<SharedSolver>> solving_;
    Task<SharedSolver> rough_solver_;
};

} // namespace pegs
