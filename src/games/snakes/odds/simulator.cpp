#include "games/snakes/odds/simulator.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace pegs::snakes::odds {
namespace {

constexpr int turns_per_step = 50'000;
constexpr int leaps_per_step = 1024;
/// So many leaps still fit in a processor's cache.
constexpr int most_leaps = 1 << 15;

/// Who won, counted from the player who rolled first, and after how many of their own turns.
struct Ending {
    int order = 0;
    std::int64_t turns = std::numeric_limits<std::int64_t>::max();
};

/// A position in the order of play, and what all games from it share.
struct Outset {
    Outset(const SnakesOdds& solver, const Game& game, Brains by_seat)
        : odds(solver), from(game), table(solver.lone().table()), squares(game.squares()),
          brains(std::move(by_seat)), stage(table.stage_after(game.earlier_rolls())) {
        std::rotate(squares.begin(), squares.begin() + game.to_move(), squares.end());
        brains.resize(squares.size(), Brain::perfect);
        std::rotate(brains.begin(), brains.begin() + game.to_move(), brains.end());
        for (int kind = 0; kind < std::ssize(table.kinds()); ++kind) {
            kind_of_throw.insert(kind_of_throw.end(), to_size(nth(table.kinds(), kind).ways), kind);
        }
    }

    const Step& lone_step(int square, int at_stage, int kind) const {
        return table.step(square, at_stage, odds.lone().best_stride(square, at_stage, kind));
    }

    const Step& habitual_step(Brain brain, int square, int at_stage, int kind, Random& whim) const {
        const std::vector<int>& strides = nth(table.kinds(), kind).strides;
        const auto end_of = [&](int stride) { return table.step(square, at_stage, stride).to; };
        const int furthest = std::ranges::max(strides, {}, end_of);
        return table.step(square, at_stage,
                          goes_furthest(brain, end_of(furthest) == table.goal())
                              ? furthest
                              : nth(strides, whim.below(count_of(strides))));
    }

    const SnakesOdds& odds;
    const Game& from;
    const MoveTable& table;
    std::vector<int> squares;
    Brains brains;
    int stage;
    std::vector<int> kind_of_throw;
};

/// Games at any table, played roll by roll.
class RollByRoll {
public:
    RollByRoll(const Outset& outset, Random random, int games)
        : outset_(outset), random_(random), games_(games), last_on_(to_size(outset.table.goal())) {
        set_out();
    }

    /// Takes a step, and returns whether there is more to play.
    bool play_on() {
        const int players = count_of(squares_);
        Random random = random_;
        for (int left = turns_per_step; left > 0 && std::ssize(endings) < games_; left -= players) {
            ++rounds;
            for (int order = 0; order < players; ++order) {
                if (turn_wins(order, std::exchange(stage_, 0), random)) {
                    endings.push_back({order, rounds - earlier_rounds_});
                    set_out();
                    break;
                }
            }
        }
        random_ = random;
        return std::ssize(endings) < games_;
    }

    const Witness* witness = nullptr;
    std::vector<Ending> endings;
    std::int64_t rounds = 0; ///< Of all the games so far.

private:
    void set_out() {
        squares_ = outset_.squares;
        stage_ = outset_.stage;
        earlier_rounds_ = rounds;
        for (int order = 0; order < std::ssize(squares_); ++order) {
            nth(last_on_, nth(squares_, order)) = order;
        }
    }

    const Step& step_of(int order, int stage, int kind, Random& whim) const {
        const int square = nth(squares_, order);
        if (const Brain brain = nth(outset_.brains, order); !plays_best(brain)) {
            return outset_.habitual_step(brain, square, stage, kind, whim);
        }
        const Duel* duel = outset_.odds.duel();
        return duel == nullptr
                   ? outset_.lone_step(square, stage, kind)
                   : outset_.table.step(square, stage,
                                        duel->best_stride(square, nth(squares_, 1 - order), stage, kind));
    }

    bool turn_wins(int order, int stage, Random& random) {
        const MoveTable& table = outset_.table;
        int& square = nth(squares_, order);
        while (true) {
            const int thrown = random.below(table.throws());
            const Step& step = step_of(order, stage, nth(outset_.kind_of_throw, thrown), random);
            if (witness != nullptr) {
                (*witness)(thrown, step);
            }
            if (step.to == table.goal()) {
                return true;
            }
            if (step.bumps) {
                int& other = nth(squares_, std::exchange(nth(last_on_, step.to), order));
                other = other == step.to ? table.start() : other;
            }
            square = step.to;
            stage = static_cast<std::uint8_t>(step.stage);
            if (!step.again) {
                return false;
            }
        }
    }

    const Outset& outset_;
    Random random_;
    int games_;
    std::int64_t earlier_rounds_ = 0;
    int stage_ = 0;
    std::vector<int> squares_;
    std::vector<int> last_on_; ///< By square. Where tokens bump, nobody else can still be there.
};

/// Plays tokens that never meet one after another, by a table of where several rolls at once lead.
class Leaps {
public:
    static bool suit(const Outset& outset) {
        return outset.odds.independent() && std::ranges::all_of(outset.brains, plays_best) &&
               outset.table.states() <= most_leaps / outset.table.throws();
    }

    explicit Leaps(const Outset& outset) : outset_(outset), goal_(outset.table.states()) {
        const MoveTable& table = outset.table;
        for (int state = 0; state < goal_; ++state) {
            leaps_.push_back({static_cast<std::uint16_t>(state), 0});
        }
        while (std::ssize(leaps_) <= most_leaps / table.throws()) {
            std::vector<Leap> longer;
            for (const Leap leap : leaps_) {
                for (const int kind : outset.kind_of_throw) {
                    longer.push_back(one_roll_on(leap, kind));
                }
            }
            leaps_ = std::move(longer);
            ways_ *= table.throws();
        }
    }

    Job<> play(Random random, std::vector<Ending>& endings) const {
        std::vector<Token> tokens(endings.size());
        std::vector<std::int64_t> turns(endings.size());
        for (int order = 0; order < std::ssize(outset_.squares); ++order) {
            set_out(order, tokens, turns);
            for (std::span<Token> moving = tokens; !moving.empty();) {
                moving = leap_on(moving, endings, turns, random);
                co_yield 0;
            }
            note_winners(order, turns, endings);
        }
    }

private:
    struct Leap {
        std::uint16_t state = 0;
        std::uint16_t turns = 0; ///< That ended on the way.
    };
    struct Token {
        int game = 0;
        int state = 0;
    };

    void set_out(int order, std::span<Token> tokens, std::span<std::int64_t> turns) const {
        const int state = outset_.table.state(nth(outset_.squares, order), order == 0 ? outset_.stage : 0);
        for (int game = 0; game < std::ssize(tokens); ++game) {
            nth(tokens, game) = {game, state};
        }
        std::ranges::fill(turns, 0);
    }

    static void note_winners(int order, std::span<const std::int64_t> turns, std::span<Ending> endings) {
        for (std::size_t game = 0; game < endings.size(); ++game) {
            endings[game] = turns[game] < endings[game].turns ? Ending{order, turns[game]} : endings[game];
        }
    }

    /// Returns those that may yet win. Many games move in step, and none branches, so that the processor
    /// works on several at once.
    std::span<Token> leap_on(std::span<Token> tokens, std::span<const Ending> endings,
                             std::span<std::int64_t> turns, Random& dice) const {
        const int ways = ways_;
        const int goal = goal_;
        Random random = dice;
        for (int left = leaps_per_step; left > 0 && !tokens.empty(); --left) {
            std::size_t kept = 0;
            for (const Token token : tokens) {
                const Leap leap = nth(leaps_, token.state * ways + random.below(ways));
                const bool in_time = (nth(turns, token.game) += leap.turns) < nth(endings, token.game).turns;
                tokens[kept] = {token.game, leap.state};
                kept += static_cast<std::size_t>(leap.state != goal) & static_cast<std::size_t>(in_time);
            }
            tokens = tokens.first(kept);
        }
        dice = random;
        return tokens;
    }

    Leap one_roll_on(Leap leap, int kind) const {
        if (leap.state == goal_) {
            return leap;
        }
        const int stages = outset_.table.stages();
        const Step& step = outset_.lone_step(leap.state / stages, leap.state % stages, kind);
        return {static_cast<std::uint16_t>(outset_.table.state_after(step)),
                static_cast<std::uint16_t>(leap.turns + (step.again ? 0 : 1))};
    }

    const Outset& outset_;
    int goal_;
    int ways_ = 1;
    std::vector<Leap> leaps_; ///< By state, then by the throws.
};

void add_counts(std::vector<std::int64_t>& sums, const std::vector<std::int64_t>& counts) {
    sums.resize(std::max(sums.size(), counts.size()));
    std::transform(counts.begin(), counts.end(), sums.begin(), sums.begin(), std::plus());
}

void add_endings(SnakesTally& tally, const std::vector<Ending>& endings, const Game& from) {
    const int players = from.players();
    // Counted apart, since threads that write to neighbouring memory slow each other down.
    std::vector<std::int64_t> wins(to_size(players));
    for (const Ending& ending : endings) {
        const int seat = from.to_move() + ending.order;
        const auto round = static_cast<std::size_t>(ending.turns + (seat < players ? 0 : 1));
        if (round > tally.ends_in_round.size()) {
            tally.ends_in_round.resize(round);
        }
        ++tally.ends_in_round[round - 1];
        ++nth(wins, seat < players ? seat : seat - players);
    }
    add_counts(tally.wins_by_seat, wins);
}

Job<> play_batch(const Outset& outset, const std::optional<Leaps>& leaps, Random random, int games,
                 SnakesTally& tally) {
    if (leaps) {
        std::vector<Ending> endings(to_size(games));
        co_await leaps->play(random, endings);
        add_endings(tally, endings, outset.from);
    } else {
        RollByRoll rolls(outset, random, games);
        while (rolls.play_on()) {
            co_yield 0;
        }
        add_endings(tally, rolls.endings, outset.from);
    }
}

} // namespace

double SnakesTally::mean_rounds() const {
    double rounds = 0;
    for (std::size_t round = 0; round < ends_in_round.size(); ++round) {
        rounds += static_cast<double>(round + 1) * static_cast<double>(ends_in_round[round]);
    }
    return rounds / static_cast<double>(games);
}

std::vector<double> SnakesTally::shares(const std::vector<std::int64_t>& counts) const {
    return mapped(counts, [this](std::int64_t count) {
        return static_cast<double>(count) / static_cast<double>(games);
    });
}

Job<std::optional<double>> trial_rounds(const SnakesOdds& odds, Game from, double most_rounds,
                                        Brains brains) {
    constexpr int games = 8;
    const auto allowed = static_cast<std::int64_t>(most_rounds * games);
    const Outset outset(odds, from, brains);
    RollByRoll rolls(outset, Random(1), games);
    while (rolls.play_on() && rolls.rounds <= allowed) {
        co_yield static_cast<double>(rolls.endings.size()) / games;
    }
    co_return rolls.rounds <= allowed ? std::optional(static_cast<double>(rolls.rounds) / games)
                                      : std::nullopt;
}

Job<SnakesTally> simulate(const SnakesOdds& odds, Game from, Simulation simulation, Brains brains) {
    const Outset outset(odds, from, brains);
    const std::optional<Leaps> leaps = Leaps::suit(outset) ? std::optional(Leaps(outset)) : std::nullopt;
    std::vector<SnakesTally> tallies(to_size(simulation.threads));
    const PlayBatch play = [&](std::size_t thread, Random random, int games) {
        return play_batch(outset, leaps, random, games, tallies[thread]);
    };
    co_await run_batches(simulation, play).as_part();

    SnakesTally whole{simulation.games};
    for (const SnakesTally& tally : tallies) {
        add_counts(whole.wins_by_seat, tally.wins_by_seat);
        add_counts(whole.ends_in_round, tally.ends_in_round);
    }
    co_return whole;
}

OneGame one_by_one(const SnakesOdds& odds) {
    const auto start = std::make_shared<const Game>(odds.rules(), odds.players());
    return [start, outset = Outset(odds, *start, {})](Random random, const Witness& witness) {
        RollByRoll game(outset, random, 1);
        game.witness = witness ? &witness : nullptr;
        while (game.play_on()) {
        }
        return std::pair(game.endings.front().order, game.endings.front().turns);
    };
}

Job<std::optional<SnakesTally>> sample(const SnakesOdds& odds, Game from, Effort effort, Brains brains) {
    constexpr Seed seed = 1;
    constexpr int fewest_games = 100;
    const LoneToken& lone = odds.lone();
    const double rolls_per_round = odds.players() * lone.expected_rolls() / lone.expected_turns();
    const double most_rounds = effort.most_rolls / (rolls_per_round * fewest_games);
    // An endless board's figures are not numbers.
    if (!std::isfinite(most_rounds)) {
        co_return std::nullopt;
    }
    const std::optional<double> rounds = co_await trial_rounds(odds, from, most_rounds, brains);
    if (!rounds) {
        co_return std::nullopt;
    }
    const auto games = static_cast<std::int64_t>(effort.most_rolls / (*rounds * rolls_per_round));
    const Simulation simulation{std::min(games, effort.most_games), seed, effort.threads};
    co_return co_await simulate(odds, from, simulation, brains).as_part();
}

} // namespace pegs::snakes::odds
