#include "games/snakes/odds/generator.hpp"

#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/generator_search.hpp"
#include "games/snakes/odds/simulator.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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
    if (odds.independent()) {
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

Job<std::optional<LengthSearch::Solved>> first_candidate(const BoardWish& wish, int slack, Random& random,
                                                         LengthSearch& search) {
    const int attempts = std::clamp(4000 / wish.rules.board.squares(), 2, 60);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const auto candidate = co_await Candidate::scatter(wish, slack, random);
        if (candidate) {
            auto solved = co_await search.solve(*candidate);
            if (solved) {
                co_return solved;
            }
        }
    }
    co_return std::nullopt;
}

/// The search goes by a length that is quick to find. The table's own is measured only now and then, and the
/// aim corrected by the ratio of the two.
Job<std::optional<GeneratedBoard>> fitted(LengthSearch::Solved solved, const BoardWish& wish,
                                          LengthSearch& search) {
    constexpr double well_inside = 0.012;
    constexpr double out_of_reach = 0.05;
    const double wished = wish.rounds.value_or(solved.length);
    const auto miss = [wished](const GeneratedBoard& board) { return std::abs(board.rounds / wished - 1); };
    std::optional<GeneratedBoard> best;
    double aim = wished;
    solved = co_await search.polish(std::move(solved), aim);
    for (int correction = 1; correction <= most_corrections; ++correction) {
        co_yield correction / (correction + 1.0);
        const auto board = co_await measured(solved.candidate, wish);
        if (board && (!best || miss(*board) < miss(*best))) {
            best = board;
        }
        if (!board || (board->met && (!wish.rounds || miss(*board) < well_inside))) {
            break;
        }
        const double shortfall = length_gap(solved.length, aim);
        const double before = solved.length;
        aim = before * wished / board->rounds;
        if (std::abs(shortfall) > out_of_reach && shortfall * (aim - before) > 0 &&
            miss(*board) > out_of_reach) {
            break;
        }
        solved = co_await search.steer(std::move(solved), aim);
        if (solved.length == before) {
            break;
        }
    }
    if (best) {
        co_await resolve_doubt(*best, wish);
    }
    co_return best;
}

/// A search can stall short of its aim, so it starts afresh while work is left. The first starts keep the
/// jumps spread over the rows; the later ones let them gather, as a very long or short game needs.
Job<std::optional<GeneratedBoard>> best_of_starts(const BoardWish& wish, LengthSearch& search) {
    constexpr int spread_starts = 2;
    constexpr int most_starts = 16;
    constexpr long most_work = 16'000'000;
    const auto miss = [&wish](const GeneratedBoard& board) {
        return std::abs(board.rounds - wish.rounds.value_or(0));
    };
    Random random = Random::stream(wish.seed, 1);
    std::optional<GeneratedBoard> best;
    for (int start = 0; start < most_starts && (start <= spread_starts || search.work() < most_work);
         ++start) {
        const int slack = start < spread_starts ? start + 1 : wish.rules.board.squares();
        auto candidate = co_await first_candidate(wish, slack, random, search);
        if (!candidate) {
            if (start >= spread_starts) {
                break;
            }
            continue;
        }
        const auto found = co_await fitted(std::move(*candidate), wish, search).as_part();
        if (found && (!best || miss(*found) < miss(*best))) {
            best = found;
        }
        if (best && best->met) {
            break;
        }
    }
    co_return best;
}

} // namespace

Job<std::optional<GeneratedBoard>> generate(BoardWish wish) {
    const int squares = wish.rules.board.squares();
    if (wish.rules.dice.largest_total() > squares) {
        co_return std::nullopt;
    }
    LengthSearch search(wish.players, Random::stream(wish.seed, 0));
    const int asked = wish.ladders + wish.snakes;
    BoardWish tried = wish;
    for (int count = asked;; count = std::min(count * 3 / 4, squares / 4)) {
        tried.ladders = count == asked ? wish.ladders : wish.ladders * count / asked;
        tried.snakes = count - tried.ladders;
        std::optional<GeneratedBoard> found;
        if (2 * count <= squares) {
            found = co_await best_of_starts(tried, search).as_part();
        }
        if (found && count < asked) {
            found->thinned = true;
            found->met = false;
        }
        if (found || count == 0) {
            co_return found;
        }
    }
}

int usual_jumps(int squares) {
    return std::clamp(squares / 12, 1, static_cast<int>(std::sqrt(squares)));
}

} // namespace pegs::snakes::odds
