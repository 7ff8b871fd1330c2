#pragma once

#include "engine/launch.hpp"
#include "store/settings_file.hpp"

namespace pegs {

/// The settings of this run, beside those to be stored. What a flag put in force is not stored, and nor
/// are rules that cannot be played.
class SettingsInForce {
public:
    SettingsInForce(store::Settings stored, const Launch& launch);

    const store::Preferences& preferences() const { return preferences_; }
    const PerGame<Setup>& chosen() const { return chosen_; }
    const store::Settings& stored() const { return stored_; }

    template <class Value>
    void prefer(Value store::Preferences::*field, const Value& value) {
        preferences_.*field = value;
        stored_.preferences.*field = value;
    }

    /// Returns whether `stored` has changed.
    template <DiceGame Game>
    bool choose(const Setup<Game>& setup);

private:
    store::Settings stored_;
    store::Preferences preferences_;
    PerGame<Setup> chosen_;
};

} // namespace pegs
