#pragma once

#include "scenes/common/paging.hpp"
#include "storage/history/summary.hpp"

namespace pegs::scenes {

/// The finished games, a page at a time. Each row is the button that replays its game.
class GamesPage {
public:
    GamesPage(std::function<void(const storage::Summary&)> watch, std::function<void()> clear)
        : watch_(std::move(watch)), clear_(std::move(clear)) {}

    void put(ui::Page& page, ui::Rect room, const std::vector<storage::Summary>& games);
    void turn(int way) { pages_.turn(way); }

private:
    std::function<void(const storage::Summary&)> watch_;
    std::function<void()> clear_;
    Paging pages_;
};

} // namespace pegs::scenes
