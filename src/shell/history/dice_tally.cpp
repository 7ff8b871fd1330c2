#include "shell/history/dice_tally.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace pegs {
namespace {

using GamesBySeed = std::map<Seed, std::vector<const store::Summary*>>;

long dice_thrown(const store::Summary& game, bool computers) {
    long thrown = 0;
    for (const store::SeatSummary& seat : game.seats) {
        if (seat.seat.is_computer() == computers) {
            thrown = std::accumulate(seat.faces.begin(), seat.faces.end(), thrown);
        }
    }
    return thrown;
}

void add_counts(std::vector<long>& sums, const std::vector<int>& counts, std::size_t first) {
    for (std::size_t place = 0; place < sums.size() && first + place < counts.size(); ++place) {
        sums[place] += counts[first + place];
    }
}

SideThrows side_throws(Dice dice, const GamesBySeed& games, bool computers) {
    std::vector<long> faces(dice.sides);
    std::vector<long> totals(dice.largest_total() - dice.count + 1);
    const auto thrown = [computers](const store::Summary* game) { return dice_thrown(*game, computers); };
    for (const auto& [seed, alike] : games) {
        const store::Summary* game = std::ranges::max(alike, {}, thrown);
        for (const store::SeatSummary& seat : game->seats) {
            if (seat.seat.is_computer() == computers) {
                add_counts(faces, seat.faces, 0);
                add_counts(totals, seat.totals, dice.count);
            }
        }
    }
    return {judge_fairness({1, dice.sides}, std::move(faces)), judge_fairness(dice, std::move(totals))};
}

} // namespace

std::vector<DiceTally> tally_dice(std::span<const store::Summary> finished,
                                  std::span<const store::Summary> under_way) {
    std::map<std::pair<int, int>, GamesBySeed> kinds;
    for (const std::span<const store::Summary> games : {finished, under_way}) {
        for (const store::Summary& game : games) {
            if (game.standing == store::Standing::fair &&
                dice_thrown(game, false) + dice_thrown(game, true) > 0) {
                kinds[{game.dice.count, game.dice.sides}][game.seed].push_back(&game);
            }
        }
    }
    std::vector<DiceTally> tallies;
    tallies.reserve(kinds.size());
    for (const auto& [kind, games] : kinds) {
        const Dice dice{kind.first, kind.second};
        tallies.push_back(
            {dice, count_of(games), side_throws(dice, games, false), side_throws(dice, games, true)});
    }
    std::ranges::stable_sort(tallies, std::greater(), &DiceTally::games);
    return tallies;
}

} // namespace pegs
