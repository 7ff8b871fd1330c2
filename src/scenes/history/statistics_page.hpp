#pragma once

#include "scenes/common/paging.hpp"
#include "storage/history/statistics.hpp"

namespace pegs::scenes {

/// A row for each player of one game, with a choice of game and of the games that are kept apart.
class StatisticsPage {
public:
    /// `room` lies on a card. The sums are done again only when `games` is another list.
    void put(ui::Page& page, ui::Rect room, const std::vector<storage::Summary>& games);
    /// Forwards if `way` is positive.
    void turn(int way) { paging_.turn(way); }

private:
    /// Tells one list of games from another without going through it.
    using ListMark = std::tuple<const storage::Summary*, std::size_t, std::string>;

    void take_list(const std::vector<storage::Summary>& games);
    void put_games(ui::Page& page, ui::Rect strip);
    void put_standings(ui::Page& page, ui::Rect strip);
    void show(GameKind game, storage::Standing standing);

    ListMark list_;
    std::vector<storage::Standing> standings_{storage::Standing::fair}; ///< And any others that have games.
    GameKind game_ = GameKind::snakes;
    storage::Standing standing_ = storage::Standing::fair;
    std::optional<storage::Statistics> shown_;
    Paging paging_;
};

} // namespace pegs::scenes
