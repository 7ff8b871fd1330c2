#include "store/history/summary.hpp"

#include "base/calendar.hpp"
#include "engine/words/words.hpp"

#include <array>

namespace pegs::store {
namespace {

DataTable::Cell seed_cell(Seed seed) {
    // A spreadsheet would round a longer number.
    constexpr Seed fifteen_digits = 1'000'000'000'000'000;
    return seed < fifteen_digits ? DataTable::Cell(static_cast<std::int64_t>(seed)) : std::to_string(seed);
}

} // namespace

DataTable results_table(const std::vector<Summary>& games) {
    constexpr std::array standings{"fair", "practice", "own-dice", "scripted"};
    DataTable table{{"number", "time", "game", "board", "rules", "dice", "seed", "rounds", "seat", "name",
                     "player", "won", "score"}};
    std::int64_t number = 0;
    for (auto game = games.rbegin(); game != games.rend(); ++game) {
        const Seats seats = mapped(game->seats, &SeatSummary::seat);
        const DataTable::Moment time{to_text(day_of(game->time)) + ' ' + time_of_day(game->time)};
        ++number;
        for (int seat = 0; seat < count_of(seats); ++seat) {
            table.rows.push_back({number, time, std::string(game->game->id), game->board,
                                  game->preset.empty() ? "house" : game->preset,
                                  std::string(standings.at(static_cast<std::size_t>(game->standing))),
                                  seed_cell(game->seed), std::int64_t{game->rounds}, std::int64_t{seat + 1},
                                  words::player_name(seats, seat),
                                  std::string(brain_ids.at(static_cast<std::size_t>(nth(seats, seat).brain))),
                                  std::int64_t{nth(game->seats, seat).won ? 1 : 0},
                                  game->scores.empty() ? DataTable::Cell() : game->scores.at(to_size(seat))});
        }
    }
    return table;
}

} // namespace pegs::store
