#include "games/elimination/odds/match_totals.hpp"

#include <algorithm>

namespace pegs::elimination::odds {
namespace {

/// Totals that lie this close are added up in a row. Scores read as digits lie far apart, and need a map.
constexpr Score widest_row = 1 << 14;
constexpr std::size_t most_products_in_map = 400'000;
/// No double near 1 can show less.
constexpr double negligible_chance = 1e-18;

template <class Sums>
Job<> add_products(const Totals& one, const Totals& other, Sums& sums, Score lowest, std::size_t cost) {
    return in_steps(one.size(), cost * other.size(), [&, lowest](std::size_t place) {
        const auto [score, chance] = one[place];
        for (const auto& [more, also] : other) {
            sums[to_size(score + more - lowest)] += chance * also;
        }
    });
}

} // namespace

Job<std::shared_ptr<const Totals>> added(const Totals& one, const Totals& other) {
    if (one.empty() || other.empty()) {
        co_return std::make_shared<const Totals>();
    }
    const Score lowest = one.front().first + other.front().first;
    const Score width = one.back().first + other.back().first - lowest + 1;
    Totals totals;
    const auto keep = [&](std::size_t above_lowest, double chance) {
        if (chance > negligible_chance) {
            totals.emplace_back(lowest + static_cast<Score>(above_lowest), chance);
        }
    };
    if (width <= widest_row) {
        std::vector<double> row(to_size(width));
        co_await add_products(one, other, row, lowest, 1);
        for (std::size_t place = 0; place < row.size(); ++place) {
            keep(place, row[place]);
        }
    } else if (one.size() * other.size() <= most_products_in_map) {
        std::map<std::size_t, double> sums;
        co_await add_products(one, other, sums, lowest, 100);
        for (const auto& [place, chance] : sums) {
            keep(place, chance);
        }
    } else {
        co_return nullptr;
    }
    co_return std::make_shared<const Totals>(std::move(totals));
}

Job<std::shared_ptr<const Totals>> Runs::board(const OneBoard& one_board, Brain brain) {
    if (const std::scoped_lock lock(mutex_); boards_.contains(brain)) {
        co_return boards_.at(brain);
    }
    Job<Totals> playing = one_board(brain);
    const Totals fresh = co_await playing;
    const std::scoped_lock lock(mutex_);
    co_return boards_.try_emplace(brain, std::make_shared<const Totals>(fresh)).first->second;
}

Job<std::shared_ptr<const Totals>> Runs::of(const Totals& board, Brain brain, int boards) {
    const std::pair key(boards, brain);
    {
        const std::scoped_lock lock(mutex_);
        if (known_.contains(key)) {
            co_return known_.at(key);
        }
    }
    std::shared_ptr<const Totals> run;
    if (boards == 0) {
        run = std::make_shared<const Totals>(1, std::pair(Score{0}, 1.0));
    } else if (boards == 1) {
        run = std::make_shared<const Totals>(board);
    } else {
        // Halving reaches a long run quickly, and single steps leave the next few rounds' runs known.
        const int part = boards % 8 == 0 ? boards / 2 : 1;
        const std::shared_ptr<const Totals> one = co_await of(board, brain, part);
        const std::shared_ptr<const Totals> rest = co_await of(board, brain, boards - part);
        if (one && rest) {
            run = co_await added(*one, *rest);
        }
        co_yield 0;
    }
    const std::scoped_lock lock(mutex_);
    co_return known_[key] = run;
}

void Runs::forget_beyond(int boards) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(known_, [boards](const auto& run) { return run.first.first > boards; });
}

} // namespace pegs::elimination::odds
