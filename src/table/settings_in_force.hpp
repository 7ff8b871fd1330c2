#pragma once

#include "store/formats.hpp"

#include <functional>
#include <utility>

namespace pegs {

/// The settings of this run, beside those to be stored. What a flag put in force is not stored, and nor
/// are rules that cannot be played.
class SettingsInForce {
public:
    /// `changed` is given what is to be stored.
    SettingsInForce(store::Settings stored, const Launch& launch,
                    std::function<void(const store::Settings&)> changed)
        : stored_(std::move(stored)), now_(stored_), changed_(std::move(changed)) {
        now_.preferences.speed = launch.speed.value_or(now_.preferences.speed);
        now_.preferences.fullscreen = launch.fullscreen.value_or(now_.preferences.fullscreen);
        for (const auto& [game, setup] : launch.game == nullptr ? launch.setups : Setups()) {
            now_.setups.insert_or_assign(game, setup);
        }
    }

    const store::Preferences& preferences() const { return now_.preferences; }
    /// It takes effect at once and is remembered, even if a flag had already put it in force.
    template <class Value>
    void prefer(Value store::Preferences::*field, const Value& value) {
        now_.preferences.*field = value;
        stored_.preferences.*field = value;
        changed_(stored_);
    }

    /// While the system wishes for a switch it is on, unless the player turns it off. That is not stored.
    void follow_wish(bool store::Preferences::*field, bool wished) {
        if (std::exchange(wishes_.*field, wished) != wished) {
            now_.preferences.*field = wished || stored_.preferences.*field;
        }
    }

    /// The players and rules that Play uses. They may be unplayable, which Play then shows.
    const Setup& chosen(const GameInfo& game) const { return game.setup_in(now_.setups); }
    void choose(Setup setup) {
        const GameInfo& game = setup.game();
        now_.setups.insert_or_assign(&game, setup);
        if (!game.playable(setup.rules)) {
            setup.rules = game.setup_in(stored_.setups).rules;
        }
        if (setup != game.setup_in(stored_.setups)) {
            stored_.setups.insert_or_assign(&game, std::move(setup));
            changed_(stored_);
        }
    }

    /// A seed that the players asked for. The next new game uses it up.
    std::optional<Seed> next_seed;

private:
    store::Settings stored_;
    store::Settings now_;
    store::Preferences wishes_;
    std::function<void(const store::Settings&)> changed_;
};

} // namespace pegs
