#include "games/snakes/odds/generator.hpp"

#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/generator_search.hpp"
#include "games/snakes/odds/simulator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace pegs::snakes::odds {
namespace {

constexpr double promised_miss = 0.02;
constexpr std::array<std::int64_t, 2> sample_sizes{6'000, 60'000};
constexpr double measuring_rolls = 1.5e7;
constexpr int most_corrections = 8;

/// A table's expected rounds, and the share by which they may be out.
struct TableRounds {
    double mean = 0;
    double doubt = 0;
};

/// Simulates many games only if a few suggest that the wish is met.
Job<std::optional<TableRounds>> table_rounds(const SnakesOdds& odds, std::optional<double> wished) {
    constexpr double negligible = 1e-7;
    if (odds.players() == 1) {
        co_return TableRounds{odds.lone().expected_turns()};
    }
    if (const Duel* duel = odds.duel()) {
        const std::optional<double> exact = co_await duel->expected_rounds();
        if (exact) {
            co_return TableRounds{*exact};
        }
    }
    if (!tokens_meet(odds)) {
        const RaceResult race = co_await odds.race().from_start(odds.players(), negligible);
        co_return TableRounds{race.expected_rounds};
    }

    const Game start(odds.rules(), odds.players());
    TableRounds rounds;
    for (const std::int64_t games : sample_sizes) {
        const Effort effort{games, measuring_rolls, core_count()};
        const auto tally = co_await sample(odds, start, effort);
        if (!tally) {
            co_return std::nullopt;
        }
        // Games vary by about two thirds of their mean length, which makes this three standard errors.
        rounds = {tally->mean_rounds(), 2 / std::sqrt(static_cast<double>(tally->games))};
        if (!wished || std::abs(rounds.mean / *wished - 1) > promised_miss) {
            break;
        }
    }
    co_return rounds;
}

Job<std::optional<GeneratedBoard>> measured(const Candidate& candidate, const BoardWish& wish) {
    const SnakesOdds odds = co_await SnakesOdds::solve(candidate.rules(), wish.players);
    const auto rounds = co_await table_rounds(odds, wish.rounds);
    if (!rounds) {
        co_return std::nullopt;
    }
    const double rolls_a_turn = odds.lone().expected_rolls() / odds.lone().expected_turns();
    co_return GeneratedBoard{
        .board = odds.rules().board,
        .rounds = rounds->mean,
        .rolls = rounds->mean * wish.players * rolls_a_turn,
        .met = !wish.rounds || std::abs(rounds->mean / *wish.rounds - 1) + rounds->doubt < promised_miss};
}

/// For a board too near the limit for a simulation to tell. The full analysis is slow, so it comes last.
Job<> resolve_doubt(GeneratedBoard& board, const BoardWish& wish) {
    const auto within = [&] {
        return std::abs(board.rounds / wish.rounds.value_or(board.rounds) - 1) < promised_miss;
    };
    if (!board.met && within()) {
        Rules rules = wish.rules;
        rules.board = board.board;
        const SnakesOdds odds = co_await SnakesOdds::solve(rules, wish.players);
        const SnakesAnalysis analysis = co_await analyse(odds);
        board.rolls *= analysis.expected_rounds / board.rounds;
        board.rounds = analysis.expected_rounds;
        board.met = within();
    }
}

/// Tries one recipe after another, each chosen by how the last one missed.
class Generator {
public:
    explicit Generator(const BoardWish& wish)
        : wish_(wish), recipes_(recipes_for(wish)), at_(recipes_.usual), last_(count_of(recipes_.all) - 1),
          search_(wish.players, Random::stream(wish.seed, 0)), random_(Random::stream(wish.seed, 1)) {}

    /// Nothing if the usual recipe gives no playable board.
    Job<std::optional<GeneratedBoard>> run() {
        constexpr int most_starts = 60;
        constexpr int most_hopeless_starts = 6;
        std::optional<Solved> start = co_await scatter();
        if (!start) {
            co_return std::nullopt;
        }
        if (wish_.rounds) {
            co_await measure(*start);
            co_await choose_recipe(*start);
        }
        for (int starts = 0, hopeless = 0; starts < most_starts && hopeless < most_hopeless_starts;
             ++starts) {
            const std::optional<double> gap = co_await fit(std::move(start));
            if ((best_ && best_->met) || search_.exhausted()) {
                break;
            }
            hopeless += learn_from(gap) ? 0 : 1;
            start = co_await scatter();
        }
        co_return best_;
    }

    double done() const { return search_.done(); }

private:
    using Solved = LengthSearch::Solved;

    double wished(const Solved& solved) const { return wish_.rounds.value_or(solved.length * ratio_); }
    double aim(const Solved& solved) const { return wished(solved) / ratio_; }

    /// Picks the next recipe by the gap that a start left. False if there is little hope in any.
    bool learn_from(std::optional<double> gap) {
        constexpr double near_miss = 0.06;
        constexpr double hopeful_miss = 0.3;
        constexpr double wide_miss = 0.5;
        if (!gap) {
            return give_up_recipe();
        }
        const double miss = std::abs(*gap);
        // After a near miss a recipe has a second start, before more of the looks are given up.
        retrying_ = miss < near_miss && !retrying_;
        return retrying_ || turn_towards(*gap, miss > wide_miss ? 2 : 1) || miss < hopeful_miss;
    }

    /// Takes a recipe for a longer game if the gap is above 0, or else for a shorter. False if there is none.
    bool turn_towards(double gap, int steps) {
        const int before = std::exchange(at_, std::clamp(at_ + (gap > 0 ? steps : -steps), first_, last_));
        return at_ != before;
    }

    /// And all that are further from the usual one, which is never given up.
    bool give_up_recipe() {
        if (at_ == recipes_.usual) {
            return false;
        }
        if (at_ > recipes_.usual) {
            last_ = --at_;
        } else {
            first_ = ++at_;
        }
        return true;
    }

    Job<std::optional<Solved>> scatter() {
        const Board& board = wish_.rules.board;
        const int attempts = std::clamp(4000 / board.squares(), 2, 60);
        Recipe recipe = nth(recipes_.all, at_);
        for (int attempt = 0; attempt < attempts; ++attempt) {
            co_yield 0;
            // The jumps of a full board must take whatever is left.
            if (attempt == attempts / 2) {
                recipe.span = board.rows();
                recipe.roam = board.squares();
            }
            const auto candidate = co_await Candidate::scatter(wish_.rules, recipe, random_);
            if (candidate) {
                auto solved = co_await search_.solve(*candidate);
                if (solved) {
                    co_return solved;
                }
            }
        }
        co_return std::nullopt;
    }

    /// Changes the counts until the jumps give about the right length as they fall, since forcing them spoils
    /// their looks.
    Job<> choose_recipe(Solved& start) {
        constexpr double easy_gap = 0.33;
        const double way = length_gap(start.length, aim(start)) > 0 ? 1 : -1;
        while (way * length_gap(start.length, aim(start)) > easy_gap && turn_towards(way, 1)) {
            std::optional<Solved> next;
            if (nth(recipes_.all, at_).roam == 0) {
                next = co_await scatter();
            }
            if (!next) {
                turn_towards(-way, 1);
                break;
            }
            start = std::move(*next);
        }
    }

    Job<std::optional<GeneratedBoard>> measure(const Solved& solved) {
        const std::optional<GeneratedBoard> board = co_await measured(solved.candidate, wish_);
        if (board) {
            ratio_ = board->rounds / solved.length;
        }
        co_return board;
    }

    /// Brings a start as near to the wish as it will go, and keeps it if it is the best so far. Returns the
    /// gap that is left, or nothing if there is no board.
    Job<std::optional<double>> fit(std::optional<Solved> start) {
        constexpr double well_inside = 0.012;
        constexpr double out_of_reach = 0.05;
        if (!start) {
            co_return std::nullopt;
        }
        std::optional<GeneratedBoard> nearest;
        Solved solved = co_await search_.polish(*start, aim(*start));
        for (int correction = 0; correction < most_corrections; ++correction) {
            const double shortfall = length_gap(solved.length, aim(solved));
            const std::optional<GeneratedBoard> board = co_await measure(solved);
            if (!board) {
                break;
            }
            keep_nearer(nearest, *board);
            const double gap = length_gap(solved.length, aim(solved));
            const bool stuck =
                shortfall * gap > 0 && std::min(std::abs(shortfall), std::abs(gap)) > out_of_reach;
            if (stuck || (board->met && std::abs(gap) < well_inside)) {
                break;
            }
            const double before = solved.length;
            solved = co_await search_.steer(solved, aim(solved));
            if (solved.length == before) {
                break;
            }
        }
        if (!nearest) {
            co_return std::nullopt;
        }
        co_await resolve_doubt(*nearest, wish_);
        keep_nearer(best_, *nearest);
        co_return length_gap(nearest->rounds, wished(solved));
    }

    void keep_nearer(std::optional<GeneratedBoard>& kept, const GeneratedBoard& other) const {
        const auto rank = [this](const GeneratedBoard& board) {
            return std::pair(!board.met, std::abs(board.rounds - wish_.rounds.value_or(0)));
        };
        if (!kept || rank(other) < rank(*kept)) {
            kept = other;
        }
    }

    const BoardWish& wish_;
    Recipes recipes_;
    int at_; ///< The place of the recipe in use, from `first_` to `last_`.
    int first_ = 0;
    int last_;
    bool retrying_ = false;
    LengthSearch search_;
    Random random_;
    /// The table's rounds over the search's length, which is quicker to find. It is measured now and then.
    double ratio_ = 1;
    std::optional<GeneratedBoard> best_;
};

/// A wish for fewer jumps, of which those that nobody asked for go first. Nothing if it has none left.
std::optional<BoardWish> thinner(BoardWish wish) {
    if (!wish.ladders || !wish.snakes) {
        wish.ladders = wish.ladders.value_or(0);
        wish.snakes = wish.snakes.value_or(count_of(dead_ends(wish.rules)));
        return wish;
    }
    const int before = *wish.ladders + *wish.snakes;
    if (before == 0) {
        return std::nullopt;
    }
    const int count = std::min(before * 3 / 4, wish.rules.board.squares() / 4);
    wish.ladders = *wish.ladders * count / before;
    wish.snakes = count - *wish.ladders;
    return wish;
}

} // namespace

Job<std::optional<GeneratedBoard>> generate(BoardWish wish) {
    const int squares = wish.rules.board.squares();
    if (wish.rules.dice.largest_total() > squares) {
        co_return std::nullopt;
    }
    for (std::optional<BoardWish> tried = wish; tried; tried = thinner(*tried)) {
        if (2 * (tried->ladders.value_or(0) + tried->snakes.value_or(0)) > squares) {
            continue;
        }
        Generator generator(*tried);
        auto job = generator.run();
        while (job.step()) {
            co_yield generator.done();
        }
        if (std::optional<GeneratedBoard> found = job.finish()) {
            found->thinned = found->board.ladders() < wish.ladders || found->board.snakes() < wish.snakes;
            found->met = found->met && !found->thinned;
            co_return found;
        }
    }
    co_return std::nullopt;
}

} // namespace pegs::snakes::odds
