#pragma once

#include "engine/match.hpp"
#include "engine/solver.hpp"
#include "rules/house_rule.hpp"

#include <nlohmann/json_fwd.hpp>

namespace pegs {

class Fields;

/// What is said of a house rule ("finish"), of one of its values ("finish=exact") or of a preset
/// ("preset=classic"). The words are marked with `tr_later`.
struct Wording {
    std::string_view id;
    const char* name;
    const char* explanation = nullptr;
};

/// The plain facts about a game.
struct GameFacts {
    std::string_view id; ///< On the command line, in the trace and in files.
    int number = 0;      ///< In the history's index, so it is never changed or used again.
    const char* name = nullptr;
    std::span<const Wording> wordings;
    std::vector<std::string_view> always_told; ///< House rules that are worth saying at their usual values.
    bool quick_alone = false;                  ///< A lone player's game is replaced without asking.
    std::string_view
        play_on; ///< The switch, if it has one, by which a won game goes on until all have finished.
    /// The house rules that came after 1.0, each with the first format of saved games that has it.
    std::map<std::string_view, int> added_rules;
};

/// What keeps rules from being played, in words, and the nearest rules that can be.
struct WhyUnplayable {
    std::string text;
    std::optional<AnyRules> cured;
};

/// Where a choice was made, what was done, and what to try next time.
struct ChoiceWords {
    std::string setting;
    std::string made;
    std::string advice;
};

/// A flag in a link, by its own name.
struct LinkPart {
    std::string name;
    std::string value;
};
using LinkParts = std::vector<LinkPart>;

/// Settings may leave out what a saved game may not, and hold only what the window can show.
enum class StoredIn { settings, saved_game };

/// All that the engine and the store know of a game. Each game has one, which never changes.
class GameInfo : public GameFacts {
public:
    GameInfo(const GameInfo&) = delete;
    GameInfo& operator=(const GameInfo&) = delete;
    virtual ~GameInfo() = default;

    const Setup& usual() const { return usual_; }
    /// Its entry, or else the usual one.
    const Setup& setup_in(const Setups& setups) const;
    const std::vector<HouseRule<AnyRules>>& house_rules() const { return house_rules_; }
    const std::vector<Preset<AnyRules>>& presets() const { return presets_; }

    std::string title() const;
    std::string rule_title(std::string_view rule) const;
    /// A word or two, for a button.
    std::string value_name(std::string_view rule, std::string_view value) const;
    /// One line that says what the rule does with this value.
    virtual std::string explanation(std::string_view rule, std::string_view value) const;
    /// The preset that the rules follow, or null.
    const Preset<AnyRules>* preset_of(const AnyRules& rules) const;
    /// That preset's title, or "House rules".
    std::string rules_title(const AnyRules& rules) const;
    /// The same after the board's name, if that says more.
    std::string rules_and_board(const AnyRules& rules) const {
        return rules_and_board(rules_title(rules), board_name(rules));
    }
    std::string rules_and_board(const std::string& title, const std::string& name) const;
    /// A sentence for each rule that bears on play.
    std::vector<std::string> rules_in_force(const AnyRules& rules) const;

    /// The same rules with that of `play_on` on or off.
    AnyRules playing_on(AnyRules rules, bool on) const;

    virtual Job<SharedSolver> solve(AnyRules rules, int players) const = 0;
    /// What an easy or a clever computer does where there is a choice.
    virtual Decision decide(const AnyGame& game, Brain brain, Random whim) const = 0;
    virtual ChoiceWords describe(const Choice& choice, int rounds) const = 0;
    /// A lone player's game in a sentence. The figures are those of its `Account`.
    virtual std::string lone_story(Aim aim, double start, double result, bool won) const = 0;

    // A simple game leaves the rest as they are.

    /// Where solving is slow, a quick solver whose `best` will do meanwhile. Otherwise null.
    virtual Job<SharedSolver> solve_roughly(AnyRules /*rules*/, int /*players*/) const { co_return nullptr; }
    /// Every handful that may be thrown, the usual one first.
    virtual std::vector<Dice> dice(const AnyRules& rules) const { return rules.start(1).dice_on_offer(); }
    /// Not if another rule has taken its place.
    virtual bool bears_on_play(std::string_view /*rule*/, const AnyRules& /*rules*/) const { return true; }
    virtual int fewest_players(const AnyRules& /*rules*/) const { return 1; }
    /// What a table with these rules is called.
    virtual std::string title_for(const AnyRules& /*rules*/) const { return title(); }
    virtual AnyRules with_preset(const AnyRules& /*rules*/, const AnyRules& preset) const { return preset; }
    /// Whether players ever have a decision to make, so that a computer's level matters.
    virtual bool has_choices(const AnyRules& /*rules*/) const { return true; }
    /// Why the window cannot draw the table, if it cannot.
    virtual std::optional<std::string> why_too_large(const AnyRules& /*rules*/) const { return {}; }
    /// Whether a game may be started in the window. Finding out why not is slower.
    virtual bool playable(const AnyRules& /*rules*/) const { return true; }
    virtual std::optional<WhyUnplayable> why_unplayable(const AnyRules& /*rules*/) const { return {}; }
    /// The latest move is not shown until its player has counted it out.
    virtual bool needs_counting(const Match& /*match*/) const { return false; }
    /// Where a game stands, if whose turn it is would say too little.
    virtual std::optional<std::string> state_of_play(const AnyGame& /*game*/) const { return {}; }

    /// Whatever a stored setup holds beyond house rules, seats and aids. Reading throws `FileError`.
    virtual void write_extras(const AnyRules& /*rules*/, nlohmann::json& /*setup*/) const {}
    virtual void read_extras(const Fields& /*setup*/, StoredIn /*place*/, AnyRules& /*rules*/) const {}
    /// The same for a link, by flags of the game's own.
    virtual void link_extras(const AnyRules& /*rules*/, LinkParts& /*link*/) const {}
    /// For the history: the board's name as it is stored and as it is shown, and each seat's score.
    virtual std::string board_name(const AnyRules& /*rules*/) const { return {}; }
    virtual std::string board_title(const std::string& stored) const { return stored; }
    virtual std::vector<std::int64_t> scores(const AnyGame& /*game*/) const { return {}; }
    virtual bool worth_reviewing(const Setup& /*setup*/) const { return true; }

protected:
    template <DiceGame Game, class Rules = typename Game::Rules>
    GameInfo(std::type_identity<Game> /*game*/, GameFacts facts)
        : GameFacts(std::move(facts)), usual_{AnyRules::of<Game>(*this, {}),
                                              plain_seats(Game::usual_players)} {
        for (const HouseRule<Rules>& rule : pegs::house_rules<Rules>()) {
            house_rules_.push_back(
                {rule.id, rule.values, [&rule](const AnyRules& rules) { return rule.get(rules.as<Rules>()); },
                 [&rule](AnyRules& rules, int place) { rule.set(rules.as<Rules>(), place); }});
        }
        for (const Preset<Rules>& preset : pegs::presets<Rules>()) {
            presets_.push_back({preset.id, AnyRules::of<Game>(*this, preset.rules)});
        }
    }

    /// Null if nothing is said of it, as of a value that is a number.
    const Wording* wording(std::string_view rule, std::string_view value = {}) const;

private:
    Setup usual_;
    std::vector<HouseRule<AnyRules>> house_rules_;
    std::vector<Preset<AnyRules>> presets_;
};

/// A roll that the cup did not give was typed in, whatever the setup says.
bool dice_were_own(const Match& match);

/// The games in the box, in the order that they are shown.
using Games = std::vector<const GameInfo*>;

template <class Item>
Item on_a_whim(const std::vector<Item>& items, Random whim) {
    return nth(items, whim.below(count_of(items)));
}

} // namespace pegs
