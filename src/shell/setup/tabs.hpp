#pragma once

#include "engine/game_kind.hpp"
#include "engine/setup.hpp"
#include "games/snakes/view/board_offers.hpp"
#include "table/paging.hpp"

namespace pegs {

class App;

/// One part of a setup, and the way to replace it.
template <class Value>
struct Editable {
    Value value;
    std::function<void(Value)> replace;

    /// What a control does: it replaces the value with a copy that `change` has been at.
    template <class Change>
    auto edit(const Change& change) const {
        return [self = *this, change](const auto&... arguments) {
            Value changed = self.value;
            change(changed, arguments...);
            self.replace(std::move(changed));
        };
    }
};

void put_players_tab(ui::Page& page, Rect room, App& app, const Editable<std::vector<Seat>>& seats);

template <DiceGame Game>
void put_rules_tab(ui::Page& page, Rect room, const Editable<typename Game::Rules>& rules, Paging& paging);

void put_board_tab(ui::Page& page, Rect room, App& app, const std::vector<snakes::BoardOffer>& offers,
                   const Editable<snakes::Rules>& rules, Paging& paging);

void put_aids_tab(ui::Page& page, Rect room, App& app, GameKind game, const Editable<Aids>& aids);

} // namespace pegs
