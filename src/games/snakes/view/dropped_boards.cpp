#include "games/snakes/view/dropped_boards.hpp"

#include <algorithm>

namespace pegs::snakes {

bool DroppedBoards::deliver(const Board& board) {
    if (std::ranges::count(boards_, board) == 0) {
        boards_.push_back(board);
    }
    std::erase_if(takers_, std::mem_fn(&std::weak_ptr<Taker>::expired));
    if (takers_.empty()) {
        return false;
    }
    (*takers_.back().lock())(board);
    return true;
}

} // namespace pegs::snakes
