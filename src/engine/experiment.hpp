#pragma once

#include "engine/distribution.hpp"
#include "engine/solver.hpp"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace pegs {

/// One question under one set of rules: its answer, and the way to try it out. Threads may share it.
class Experiment {
public:
    virtual ~Experiment() = default;

    /// Plays a trial, adds what it counts to the tally, and returns about how many rolls it took. Unless
    /// `moves` is null, it is given the trial to show.
    virtual std::int64_t play(Random random, ByNumber& tally, std::vector<Move>* moves) const = 0;

    Distribution expected;
    double mean = 0; ///< Of the numbers, if that is what is asked.
    Method method = Method::exact;
    /// Who plays a trial, unless it is only a roll.
    std::optional<Setup> table;
};

/// Null if the games are too long to try.
using SharedExperiment = std::shared_ptr<const Experiment>;

/// Something to find out in the lab. The words are marked with `tr_later`.
struct LabQuestion {
    enum class Asks { most, least, average };
    /// A bar is the share of the trials that gave its number, or else what they gave that number on average.
    enum class Bars { shares, averages, on_board };

    std::string_view id;
    const char* name = nullptr;
    const char* icon = nullptr;
    const char* title = nullptr;
    const char* guess = nullptr; ///< What to mark.
    const char* answer =
        nullptr; ///< With the average, or else the bars that are asked for, their figure and an even share.
    const char* across = nullptr;  ///< What the numbers are.
    const char* measure = nullptr; ///< What a bar is.
    Asks asks = Asks::most;
    Bars bars = Bars::shares;
    int fewest_players = 0;  ///< 0 if their count has no bearing on it.
    bool dice_alone = false; ///< Nor has any rule but the dice.
    ColumnNames columns{};
    /// The rules must be playable.
    Job<SharedExperiment> (*prepare)(Setup) = nullptr;
    /// Null if a number speaks for itself.
    std::string (*label)(std::int64_t number) = nullptr;
};

/// Trials that follow one another.
struct Trials {
    std::int64_t count = 0;
    std::vector<ByNumber> tallies; ///< By experiment.
    std::vector<Move> moves;       ///< Of the first experiment, if just one trial was asked for.

    void add(const Trials& more);
};

/// Trial `n` depends only on the seed and `n`, on every machine. It stops short of `most` where games are
/// long, so that there is soon something to show.
Job<Trials> run_trials(std::vector<SharedExperiment> experiments, Seed seed, std::int64_t first,
                       std::int64_t most);

} // namespace pegs
