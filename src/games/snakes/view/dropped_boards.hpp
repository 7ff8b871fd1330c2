#pragma once

#include "rules/snakes/board.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace pegs::snakes {

/// The boards whose files were dropped on the window in this run, and the scenes that wait for one.
class DroppedBoards {
public:
    using Taker = std::function<void(const Board&)>;

    const std::vector<Board>& all() const { return boards_; }
    void send_to(std::weak_ptr<Taker> taker) { takers_.push_back(std::move(taker)); }
    /// Hands the board to the latest taker that still lives. Returns whether there was one.
    bool deliver(const Board& board);

private:
    std::vector<Board> boards_;
    std::vector<std::weak_ptr<Taker>> takers_;
};

} // namespace pegs::snakes
