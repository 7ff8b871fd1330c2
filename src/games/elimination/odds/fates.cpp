#include "games/elimination/odds/fates.hpp"

#include <algorithm>

namespace pegs::elimination::odds {
namespace {

Score knocked_out(int round, Score total) {
    constexpr Score above_any_total = Score{1} << 47U;
    return (longest_match + 1 - round) * above_any_total + total;
}

double chance_of_any(const Totals& totals) {
    double sum = 0;
    for (const auto& [total, chance] : totals) {
        sum += chance;
    }
    return sum;
}

/// Removes an outright win that the board in hand may bring.
Totals take_wins(Totals& so_far) {
    Totals wins;
    if (so_far.front().first < 0) {
        wins.push_back(so_far.front());
        so_far.erase(so_far.begin());
    }
    return wins;
}

double chance_to_win_outright(const Rules& rules, const Totals& board) {
    return wins_outright(rules, board.front().first) ? board.front().second : 0;
}

} // namespace

Score outright_win(int round, int order) {
    return Score{round - longest_match - 1} * Seat::most_as_text + order;
}

Score fate_of(const Rules& rules, const Prospect& seat, Score so_far,
              const std::function<Score()>& next_score) {
    for (int round = seat.next_round; so_far >= 0; ++round) {
        if (knocks_out(rules, so_far)) {
            return knocked_out(round - 1, so_far);
        }
        if (round == seat.next_round + seat.fresh_boards) {
            break;
        }
        const Score score = next_score();
        so_far = wins_outright(rules, score) ? outright_win(round, seat.order) : so_far + score;
    }
    return so_far;
}

Totals short_of_winning(const Rules& rules, Totals board) {
    std::erase_if(board, [&](const auto& ending) { return wins_outright(rules, ending.first); });
    return board;
}

Job<std::shared_ptr<const Totals>> fates_by_rounds(const Rules& rules, const Prospect& seat,
                                                   const Totals& run) {
    Totals playing = seat.so_far;
    Totals fates = take_wins(playing);
    const double wins = chance_to_win_outright(rules, *seat.fresh);
    double reaches = chance_of_any(playing);
    for (int board = 0; board < seat.fresh_boards && wins > 0; ++board) {
        fates.emplace_back(outright_win(seat.next_round + board, seat.order), reaches * wins);
        reaches *= 1 - wins;
    }
    const std::shared_ptr<const Totals> totals = co_await added(playing, run);
    if (!totals) {
        co_return nullptr;
    }
    fates.insert(fates.end(), totals->begin(), totals->end());
    co_return std::make_shared<const Totals>(std::move(fates));
}

Job<std::shared_ptr<const Totals>> fates_by_knockout(const Rules& rules, const Prospect& seat) {
    if (rules.scoring == Scoring::digits) {
        co_return nullptr;
    }
    Totals playing = seat.so_far;
    Totals fates = take_wins(playing);
    const double wins = chance_to_win_outright(rules, *seat.fresh);
    const Totals board = short_of_winning(rules, *seat.fresh);
    for (int round = seat.next_round; !playing.empty(); ++round) {
        for (; !playing.empty() && knocks_out(rules, playing.back().first); playing.pop_back()) {
            fates.emplace_back(knocked_out(round - 1, playing.back().first), playing.back().second);
        }
        if (wins > 0) {
            fates.emplace_back(outright_win(round, seat.order), chance_of_any(playing) * wins);
        }
        const std::shared_ptr<const Totals> next = co_await added(playing, board);
        playing = *next;
        co_yield 0;
    }
    std::sort(fates.begin(), fates.end());
    co_return std::make_shared<const Totals>(std::move(fates));
}

} // namespace pegs::elimination::odds
