#pragma once

#include "player/player.hpp"

namespace pegs::test {

/// A walk over every screen, tab, page, dialog and notable state, for checks that must hold everywhere.
struct Tour {
    Size window{800, 600};
    const ui::Ruler* ruler = nullptr;
    Languages languages;
    /// Called for each new player, before its first step.
    std::function<void(Player&)> prepare = [](Player& /*player*/) {};

    /// Called once all has settled, with the steps that led there. It must leave the player where it is.
    using Visit = std::function<void(const std::string& place, Player& player)>;
    /// Throws at the end if a step's control is not there.
    void walk(const Visit& visit) const;
};

} // namespace pegs::test
