#include "games/elimination/info/coaching.hpp"

#include <set>

namespace pegs::elimination {
namespace {

constexpr int commonest_total = 7;

/// How much of what some dice can show is of use to some open holes.
struct Reach {
    int totals = 0;
    int all_totals = 0;
    int throws = 0;
    int all_throws = 0;
};

Reach reach_of(const Rules& rules, Holes open, Dice dice) {
    const std::vector<Roll> rolls = every_roll(dice);
    std::multiset<int> made;
    for (const Roll& roll : rolls) {
        if (!ways_to_make(roll.total(), open, rules.most_pegs).empty()) {
            made.insert(roll.total());
        }
    }
    return {count_of(std::set(made.begin(), made.end())), dice.largest_total() - dice.count + 1,
            count_of(made), count_of(rolls)};
}

} // namespace

std::optional<Score> par_of(const Match& match) {
    const Setup& setup = match.setup();
    const bool own_dice = dice_were_own(match);
    const DiceCup cup = own_dice ? DiceCup{0, match.rolls()} : match.cup();
    const SharedSolver solver = info().solve(setup.rules, 1).finish();
    Match best(setup, cup);
    std::size_t rolls = 0;
    while (const std::optional<Move> move =
               best.game().over() ? std::nullopt : computer_move(best, Brain::perfect, solver.get())) {
        const auto* roll = std::get_if<Roll>(&*move);
        if (roll != nullptr && own_dice && (rolls == cup.script.size() || *roll != cup.script[rolls++])) {
            return std::nullopt;
        }
        best.play(*move);
    }
    return best.game().as<Game>().total(0);
}

std::string reason_for_best(const Pegboard& board, const odds::EliminationOdds& solver, Holes played) {
    if (board.status() == Status::roll) {
        const Reach one = reach_of(board.rules(), board.open(), {1});
        const Reach two = reach_of(board.rules(), board.open(), {2});
        return tr("With one die, {0} of {1} throws can be made; with two, {2} of {3}.", one.throws,
                  one.all_throws, two.throws, two.all_throws);
    }
    const std::vector<odds::RatedWay> ways = solver.rank(board);
    const Holes best = ways.front().pegs;
    if (best == board.open()) {
        return tr("{0} clears the board.", pegs_added(best));
    }
    if (ways.size() == 1) {
        return tr("Only {0} can still make {1}.", pegs_added(best), board.remaining());
    }
    auto rival = std::ranges::find(ways, played, &odds::RatedWay::pegs);
    rival = rival == ways.end() || rival == ways.begin() ? ways.begin() + 1 : rival;
    if (rival->best) {
        return tr("{0} and {1} are equally good.", pegs_added(best), pegs_added(rival->pegs));
    }
    const auto reach_after = [&](Holes pegs) {
        return reach_of(board.rules(), board.open() - pegs, solver.best_dice(board.open() - pegs));
    };
    const Reach ours = reach_after(best);
    const Reach theirs = reach_after(rival->pegs);
    const std::string kept = words::listing((rival->pegs - best).list());
    const bool no_safer = ours.throws * theirs.all_throws <= theirs.throws * ours.all_throws;
    if (const int high = best.highest();
        no_safer && high > std::max(rival->pegs.highest(), commonest_total)) {
        const std::vector<Roll> rolls = every_roll({});
        return tr("Use the {0} while you can: only {1} of {2} throws reach it.", high,
                  std::ranges::count_if(rolls, [high](const Roll& roll) { return roll.total() >= high; }),
                  rolls.size());
    }
    if (no_safer) {
        return tr("{0} keeps {1}: no safer on the next roll, but better after it.", pegs_added(best), kept);
    }
    return ours.totals * theirs.all_totals > theirs.totals * ours.all_totals
               ? tr("{0} keeps {1}, so {2} of {3} totals can still be made.", pegs_added(best), kept,
                    ours.totals, ours.all_totals)
               : tr("{0} keeps {1}, so {2} of {3} throws can still be made.", pegs_added(best), kept,
                    ours.throws, ours.all_throws);
}

} // namespace pegs::elimination
