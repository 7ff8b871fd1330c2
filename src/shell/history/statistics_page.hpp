#pragma once

#include "store/history/statistics.hpp"
#include "table/paging.hpp"

namespace pegs {

/// A row for each player of one game, with a choice of game and of the games that are kept apart.
class StatisticsPage {
public:
    /// `room` lies on a card. The sums are done again only when `games` is another list.
    void put(ui::Page& page, Rect room, const std::vector<store::Summary>& games);
    /// Forwards if `way` is positive.
    void turn(int way) { paging_.turn(way); }

private:
    /// Tells one list of games from another without going through it.
    using ListMark = std::tuple<const store::Summary*, std::size_t, std::string>;

    void take_list(const std::vector<store::Summary>& games);
    void put_games(ui::Page& page, Rect strip);
    void put_standings(ui::Page& page, Rect strip);
    void show(GameKind game, store::Standing standing);

    ListMark list_;
    std::vector<store::Standing> standings_{store::Standing::fair}; ///< And any others that have games.
    GameKind game_ = GameKind::snakes;
    store::Standing standing_ = store::Standing::fair;
    std::optional<store::Statistics> shown_;
    Paging paging_;
};

} // namespace pegs
