#include "odds/snakes/generator.hpp"

#include "odds/snakes/analysis.hpp"
#include "odds/snakes/generator_search.hpp"
#include "odds/snakes/sample.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

namespace pegs::odds {
namespace {

constexpr double promised_miss = 0.02;
constexpr std::int64_t glancing_games = 6'000;
constexpr std::int64_t measuring_games = 60'000;
constexpr double measuring_rolls = 1.5e7;
constexpr int most_corrections = 8;

/// The table's expected rounds, as surely as it takes to tell whether they meet the wish.
std::optional<double> table_rounds(const SnakesOdds& odds, std::optional<double> wished, const Watch& watch) {
    constexpr double negligible = 1e-7;
    if (odds.players() == 1) {
        return odds.lone().expected_turns();
    }
    if (odds.independent()) {
        const std::vector places(odds.players(), Race::Place{odds.rules().start});
        return odds.race().run(places, watch, negligible).expected_rounds;
    }
    const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    for (const std::int64_t games : {glancing_games, measuring_games}) {
        const auto tally =
            sample(odds, {odds.rules(), odds.players()}, {games, measuring_rolls, threads}, watch);
        if (!tally) {
            return std::nullopt;
        }
        // Games vary by about two thirds of their mean length, which makes this three standard errors.
        const double doubt = 2 / std::sqrt(static_cast<double>(tally->games));
        const double miss = wished ? std::abs(tally->mean_rounds() / *wished - 1) : 1;
        if (miss + doubt < promised_miss || miss > promised_miss) {
            return tally->mean_rounds();
        }
    }
    return analyse(odds, watch).expected_rounds;
}

std::optional<GeneratedBoard> measured(const Sketch& sketch, const BoardWish& wish, const Watch& watch) {
    const SnakesOdds odds(sketch.rules(), wish.players, watch);
    const auto rounds = table_rounds(odds, wish.rounds, watch);
    if (!rounds) {
        return std::nullopt;
    }
    const double rolls_a_turn = odds.lone().expected_rolls() / odds.lone().expected_turns();
    return GeneratedBoard{.board = odds.rules().board,
                          .rounds = *rounds,
                          .rolls = *rounds * wish.players * rolls_a_turn,
                          .met = !wish.rounds || std::abs(*rounds / *wish.rounds - 1) < promised_miss};
}

std::optional<LengthSearch::Solved> first_sketch(const BoardWish& wish, LengthSearch& search,
                                                 const Watch& watch) {
    const int attempts = std::clamp(4000 / wish.rules.board.squares(), 2, 60);
    Random random = Random::stream(wish.seed, 1);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const auto sketch = Sketch::draw(wish, random, watch);
        if (auto solved = sketch ? search.solve(*sketch) : std::nullopt) {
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
    const Watch quiet{watch.stop, {}};
    const double wished = wish.rounds.value_or(solved.length);
    const auto miss = [wished](const GeneratedBoard& board) { return std::abs(board.rounds / wished - 1); };
    std::optional<GeneratedBoard> best;
    double aim = wished;
    solved = search.polish(std::move(solved), aim);
    for (int correction = 1; correction <= most_corrections; ++correction) {
        watch.report(correction / (correction + 1.0));
        const auto board = measured(solved.sketch, wish, quiet);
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
        if (auto sketch = 2 * count <= squares ? first_sketch(tried, search, watch) : std::nullopt) {
            auto found = fitted(std::move(*sketch), tried, search, watch);
            if (found && count < asked) {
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

} // namespace pegs::odds
