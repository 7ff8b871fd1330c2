#pragma once

#include "engine/game_info.hpp"

#include <filesystem>

namespace pegs {

/// `own` is the tab that a game may add.
enum class SetupTab { players, rules, own, aids };

/// The ways from one scene to another, so that no scene need know the rest.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// These close every scene that is open.
    virtual void open_menu() = 0;
    virtual void open_history() = 0;
    virtual void open_lab() = 0;
    virtual void open_setup(const GameInfo& game, SetupTab tab) = 0;
    virtual void resume(const GameInfo& game) = 0;
    /// Starts a new game as last chosen, first asking if that would end one that people may care about.
    virtual void play(const GameInfo& game) = 0;
    /// The same for one person and the computer.
    virtual void play_computer(const GameInfo& game) = 0;
    /// The same, with the players and rules of the game on the table. If that is decided, it is the next of
    /// its series.
    virtual void restart(const GameInfo& game) = 0;
    /// The same with `Session::same_dice`.
    virtual void play_same_dice(const GameInfo& game) = 0;
    /// The same, with this match.
    virtual void take_up(Match match) = 0;
    /// Puts an unfinished game back on its table without asking, as the two only change places.
    virtual void bring_back(const std::filesystem::path& file) = 0;

    /// These open over whatever is showing, which is there again afterwards.
    virtual void open_help(const GameInfo& game) = 0;
    virtual void open_settings() = 0;
    /// Gives a link to a game with these dice, or else with those that the next new game here will have too.
    virtual void share(const Setup& setup, const std::optional<DiceCup>& cup) = 0;
    virtual void ask_for_link() = 0;
    virtual void open_export() = 0;
    virtual void open_import() = 0;
    /// Or else a dialog says why the saved game cannot be watched. The file is only read.
    virtual void open_replay(const std::filesystem::path& file) = 0;
    /// The match's solver, if one is at hand, saves solving again.
    virtual void open_review(Match finished, SharedSolver solver) = 0;
};

} // namespace pegs
