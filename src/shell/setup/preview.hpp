#pragma once

#include "engine/game_kind.hpp"
#include "engine/setup.hpp"
#include "games/snakes/view/board_view.hpp"

namespace pegs {

/// A small picture of the table that a setup would give.
class Preview {
public:
    /// Call when the rules change. Snakes are routed again only if the board looks different.
    void prepare(const snakes::Rules& rules);
    void prepare(const elimination::Rules& /*rules*/) {}

    void put(ui::Page& page, Rect box, const Setup<snakes::Game>& setup);
    static void put(ui::Page& page, Rect box, const Setup<elimination::Game>& setup);

private:
    std::optional<snakes::Rules> drawn_;
    std::optional<snakes::BoardView> view_;
};

} // namespace pegs
