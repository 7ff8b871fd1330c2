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
                    std::function<void(const store::Settings&)> changed);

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
    /// A change to the token or the aids of somebody who is remembered goes with them to every game.
    void choose(Setup setup);

    const People& people() const { return now_.people; }
    /// Takes note of the names that have been typed. It is called once the typing is over.
    void remember_seated();
    /// Adds those people of another device who are not known here, and returns them.
    People welcome(const store::Settings& theirs);
    /// The new name must be nobody's yet.
    void rename(const std::string& name, const std::string& new_name);
    /// Their seats stay, with no name.
    void forget(const std::string& name);

    /// A seed that the players asked for. The next new game uses it up.
    std::optional<Seed> next_seed;

private:
    /// Changes one person, and each seat of theirs, in force and as stored.
    void change_person(const std::string& name, const std::function<void(People&, int place)>& in_list,
                       const std::function<void(Seats&, int seat)>& at_table);

    store::Settings stored_;
    store::Settings now_;
    store::Preferences wishes_;
    std::function<void(const store::Settings&)> changed_;
};

} // namespace pegs
