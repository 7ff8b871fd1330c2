#pragma once

#include "store/history/summary.hpp"
#include "table/game_view.hpp"
#include "table/paging.hpp"

namespace pegs {

/// The finished games, a page at a time. Each row is the button that replays its game.
class GamesPage {
public:
    GamesPage(const GameViews& views, std::function<void(const store::Summary&)> watch,
              std::function<void()> clear)
        : views_(views), watch_(std::move(watch)), clear_(std::move(clear)) {}

    void put(ui::Page& page, Rect room, const std::vector<store::Summary>& games);
    void turn(int way) { pages_.turn(way); }

private:
    const GameViews& views_;
    std::function<void(const store::Summary&)> watch_;
    std::function<void()> clear_;
    Paging pages_;
};

} // namespace pegs
