#include "shell/settings_in_force.hpp"

#include "table/hitch.hpp"

#include <utility>

namespace pegs {
namespace {

PerGame<Setup> first_choice(const Launch& launch, const PerGame<Setup>& remembered) {
    if (launch.game) {
        return remembered;
    }
    return {launch.setups.snakes.value_or(remembered.snakes),
            launch.setups.elimination.value_or(remembered.elimination)};
}

store::Preferences overridden(store::Preferences stored, const Launch& launch) {
    stored.speed = launch.speed.value_or(stored.speed);
    stored.fullscreen = stored.fullscreen || launch.fullscreen;
    return stored;
}

} // namespace

SettingsInForce::SettingsInForce(store::Settings stored, const Launch& launch)
    : stored_(std::move(stored)), preferences_(overridden(stored_.preferences, launch)),
      chosen_(first_choice(launch, stored_.setups)) {}

template <DiceGame Game>
bool SettingsInForce::choose(const Setup<Game>& setup) {
    of<Game>(chosen_) = setup;
    Setup<Game> kept = setup;
    if (!playable(kept.rules)) {
        kept.rules = of<Game>(stored_.setups).rules;
    }
    return std::exchange(of<Game>(stored_.setups), kept) != kept;
}

template bool SettingsInForce::choose(const Setup<snakes::Game>&);
template bool SettingsInForce::choose(const Setup<elimination::Game>&);

} // namespace pegs
