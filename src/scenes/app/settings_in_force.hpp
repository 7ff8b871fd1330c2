#pragma once

#include "match/launch.hpp"
#include "storage/settings_file.hpp"

namespace pegs::scenes {

/// The settings of this run, beside those to be stored. What a flag put in force is not stored, and nor
/// are rules that cannot be played.
class SettingsInForce {
public:
    SettingsInForce(storage::Settings stored, const Launch& launch);

    const storage::Preferences& preferences() const { return preferences_; }
    const PerGame<Setup>& chosen() const { return chosen_; }
    const storage::Settings& stored() const { return stored_; }

    template <class Value>
    void prefer(Value storage::Preferences::*field, const Value& value) {
        preferences_.*field = value;
        stored_.preferences.*field = value;
    }

    /// Returns whether `stored` has changed.
    template <DiceGame Game>
    bool choose(const Setup<Game>& setup);

private:
    storage::Settings stored_;
    storage::Preferences preferences_;
    PerGame<Setup> chosen_;
};

} // namespace pegs::scenes
