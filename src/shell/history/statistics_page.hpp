#pragma once

#include "store/history/statistics.hpp"
#include "table/game_view.hpp"
#include "table/paging.hpp"

namespace pegs {

/// A row for each player of one game, with a choice of game and of the games that are kept apart.
class StatisticsPage {
public:
    explicit StatisticsPage(const GameViews& views) : views_(views), game_(&views.front()->info()) {}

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
    void show(const GameInfo* game, store::Standing standing);

    const GameViews& views_;
    ListMark list_;
    std::vector<store::Standing> standings_{store::Standing::fair}; ///< And any others that have games.
    const GameInfo* game_;
    store::Standing standing_ = store::Standing::fair;
    std::optional<store::Statistics> shown_;
    Paging paging_;
};

} // namespace pegs
