#include "games/snakes/odds/generator.hpp"

#include "games/snakes/odds/analysis.hpp"
#include "games/snakes/odds/generator_search.hpp"
#include "games/snakes/odds/sample.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::snakes::odds {
namespace {

constexpr double promised_miss = 0.02;
constexpr std::int64_t glancing_games = 6'000;
constexpr std::int64_t measuring_games = 60'000;
constexpr double measuring_rolls = 1.5e7;
constexpr int most_corrections = 8;

/// A table's expected rounds, and the share by which they may be out.
struct TableRounds {
    double mean = 0;
    double doubt = 0;
};

/// Simulates many games only if a few suggest that the wish is met.
std::optional<TableRounds> table_rounds(const SnakesOdds& odds, std::optional<double> wished,
                                        const Watch& watch) {
    constexpr double negligible = 1e-7;
    if (odds.players() == 1) {
        return TableRounds{odds.lone().expected_turns()};
    }
    if (odds.independent()) {
        return TableRounds{odds.race().from_start(odds.players(), watch, negligible).expected_rounds};
    }

    TableRounds rounds;
    for (const std::int64_t games : {glancing_games, measuring_games}) {
        const auto tally =
            sample(odds, {odds.rules(), odds.players()}, {games, measuring_rolls, core_count()}, watch);
        if (!tally) {
            return std::nullopt;
        }
        // Games vary by about two thirds of their mean length, which makes this three standard errors.
        rounds = {tally->mean_rounds(), 2 / std::sqrt(static_cast<double>(tally->games))};
        if (!wished || std::abs(rounds.mean / *wished - 1) > promised_miss) {
            break;
        }
    }
    return rounds;
}

std::optional<GeneratedBoard> measured(const Candidate& candidate, const BoardWish& wish,
                                       const Watch& watch) {
    const SnakesOdds odds(candidate.rules(), wish.players, watch);
    const auto rounds = table_rounds(odds, wish.rounds, watch);
    if (!rounds) {
        return std::nullopt;
    }
    const double rolls_a_turn = odds.lone().expected_rolls() / odds.lone().expected_turns();
    return GeneratedBoard{.board = odds.rules().board,
                          .rounds = rounds->mean,
                          .rolls = rounds->mean * wish.players * rolls_a_turn,
                          .met = !wish.rounds ||
                                 std::abs(rounds->mean / *wish.rounds - 1) + rounds->doubt < promised_miss};
}

/// For a board too near the limit for a simulation to tell. The full analysis is slow, so it comes last.
void resolve_doubt(GeneratedBoard& board, const BoardWish& wish, const Watch& watch) {
    const auto within = [&] {
        return std::abs(board.rounds / wish.rounds.value_or(board.rounds) - 1) < promised_miss;
    };
    if (!board.met && within()) {
        Rules rules = wish.rules;
        rules.board = board.board;
        const double rounds = analyse(SnakesOdds(rules, wish.players, watch), watch).expected_rounds;
        board.rolls *= rounds / board.rounds;
        board.rounds = rounds;
        board.met = within();
    }
}

std::optional<LengthSearch::Solved> first_candidate(const BoardWish& wish, int slack, Random& random,
                                                    LengthSearch& search, const Watch& watch) {
    const int attempts = std::clamp(4000 / wish.rules.board.squares(), 2, 60);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const auto candidate = Candidate::draw(wish, slack, random, watch);
        if (auto solved = candidate ? search.solve(*candidate) : std::nullopt) {
            return solved;
        }
    }
    return std::nullopt;
}

/// The search goes by a length that is quick to find. The table's own is measured only now and then, and the
/// aim corrected by the ratio of the two.
std::optional<GeneratedBoard> fitted(LengthSearch::Solved solved, const BoardWish& wish, LengthSearch& search,
                                     const Watch& watch) {
    constexpr double well_inside = 0.012;
    constexpr double out_of_reach = 0.05;
    const Watch quiet = watch.quiet();
    const double wished = wish.rounds.value_or(solved.length);
    const auto miss = [wished](const GeneratedBoard& board) { return std::abs(board.rounds / wished - 1); };
    std::optional<GeneratedBoard> best;
    double aim = wished;
    solved = search.polish(std::move(solved), aim);
    for (int correction = 1; correction <= most_corrections; ++correction) {
        watch.report(correction / (correction + 1.0));
        const auto board = measured(solved.candidate, wish, quiet);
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
        solved = search.steer(std::move(solved), aim);
        if (solved.length == before) {
            break;
        }
    }
    if (best) {
        resolve_doubt(*best, wish, quiet);
    }
    return best;
}

/// A search can stall short of its aim, so it starts afresh while work is left. The first starts keep the
/// jumps spread over the rows; the later ones let them gather, as a very long or short game needs.
std::optional<GeneratedBoard> best_of_starts(const BoardWish& wish, LengthSearch& search,
                                             const Watch& watch) {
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
        auto candidate = first_candidate(wish, slack, random, search, watch);
        if (!candidate && start >= spread_starts) {
            break;
        }
        const auto found = candidate ? fitted(std::move(*candidate), wish, search, watch) : std::nullopt;
        if (found && (!best || miss(*found) < miss(*best))) {
            best = found;
        }
        if (best && best->met) {
            break;
        }
    }
    return best;
}

} // namespace

std::optional<GeneratedBoard> generate(const BoardWish& wish, const Watch& watch) {
    const int squares = wish.rules.board.squares();
    if (wish.rules.dice.largest_total() > squares) {
        return std::nullopt;
    }
    LengthSearch search(wish.players, Random::stream(wish.seed, 0), watch);
    const int asked = wish.ladders + wish.snakes;
    BoardWish tried = wish;
    for (int count = asked;; count = std::min(count * 3 / 4, squares / 4)) {
        tried.ladders = count == asked ? wish.ladders : wish.ladders * count / asked;
        tried.snakes = count - tried.ladders;
        if (auto found = 2 * count <= squares ? best_of_starts(tried, search, watch) : std::nullopt) {
            if (count < asked) {
                found->thinned = true;
                found->met = false;
            }
            return found;
        }
        if (count == 0) {
            return std::nullopt;
        }
    }
}

int usual_jumps(int squares) {
    return std::clamp(squares / 12, 1, static_cast<int>(std::sqrt(squares)));
}

} // namespace pegs::snakes::odds
