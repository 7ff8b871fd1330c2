#pragma once

#include "base/job.hpp"
#include "base/system.hpp"
#include "engine/setup.hpp"
#include "rules/random.hpp"

namespace pegs {

/// How a figure was found, from the surest down. One that is not exact is labelled wherever it is shown.
/// An estimate solves a simpler game, because the real one is too long to simulate.
enum class Method { exact, simulated, estimated };

/// What best play plays for.
enum class Aim { win, fewest_turns, lowest_score };

/// Each seat's chance to win from here.
struct Chances {
    std::vector<double> by_seat;
    Method method = Method::exact;
    bool with_ties = false; ///< A tie counts for all who share it, so the chances can add up to over 1.
    std::int64_t games = 0; ///< How many were simulated.
};

/// By seat. With none, everyone plays their best.
using Brains = std::vector<Brain>;

/// The dice to throw, or the pick to make.
using Decision = std::variant<Dice, Pick>;

/// A decision that could have been made another way.
struct Choice {
    std::size_t moves_before = 0;
    int round = 1;
    Roll roll;             ///< The roll that was used, or that the chosen dice then showed.
    bool was_best = false; ///< A choice that loses only a tie-break is not, though it costs nothing.
    double cost = 0;
    std::any detail; ///< What the game needs to put it in words.
};

/// Best play at one table: one game's rules, and so many players. Threads may share it.
class Solver {
public:
    virtual ~Solver() = default;

    virtual Aim aim() const = 0;
    virtual Job<Chances> win_chances(const AnyGame& game, const Brains& brains) const = 0;
    /// The turns or the score that a seat can expect to end on, where that is the aim.
    virtual double expected_total(const AnyGame& game, int seat) const = 0;
    /// The same at the start of a game that has ended. Its end may settle how much each seat had to play.
    virtual double expected_at_first(const AnyGame& start, const AnyGame& /*end*/, int seat) const {
        return expected_total(start, seat);
    }
    /// What is charted for a lone player, who has nobody to lead.
    virtual double progress(const AnyGame& game) const { return expected_total(game, 0); }
    /// For a position that has a choice.
    virtual Decision best(const AnyGame& game) const = 0;
    /// The choice that begins with move number `next`, if one does. `game` is without that move.
    virtual std::optional<Choice> judge(const AnyGame& game, std::span<const Move> moves,
                                        std::size_t next) const = 0;
};

using SharedSolver = std::shared_ptr<const Solver>;

/// A solver that passes its questions on to a game's own odds.
template <DiceGame Game, class Odds>
class SolverOf : public Solver {
public:
    explicit SolverOf(Odds solved) : odds(std::move(solved)) {}

    Aim aim() const override { return odds.aim(); }
    Job<Chances> win_chances(const AnyGame& game, const Brains& brains) const override {
        return odds.win_chances(game.as<Game>(), brains);
    }
    double expected_total(const AnyGame& game, int seat) const override {
        return odds.expected_total(game.as<Game>(), seat);
    }

    Odds odds;
};

/// The game's own odds in such a solver, for as long as it lives. Null if it is.
template <DiceGame Game, class Odds>
const Odds* odds_in(const SharedSolver& solver) {
    return solver ? &static_cast<const SolverOf<Game, Odds>&>(*solver).odds : nullptr;
}

/// Games to be played out by best play. The result depends on `games` and `seed`, never on `threads`.
struct Simulation {
    std::int64_t games = 0;
    Seed seed = 0;
    int threads = 1;
};

/// Games are dealt to threads in batches of this many, each with a generator of its own.
constexpr std::int64_t batch_size = 512;

using PlayBatch = std::function<Job<>(std::size_t thread, Random random, int games)>;

/// Plays each batch once, on up to `simulation.threads` threads, of which 0 is the job's own. Callers tally
/// whole numbers for each thread, whose sums cannot depend on who played which batch.
Job<> run_batches(Simulation simulation, PlayBatch play);

} // namespace pegs
