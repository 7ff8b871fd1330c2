#pragma once

#include "cli/programs.hpp"
#include "console/game_text.hpp"
#include "engine/game_module.hpp"

namespace pegs {

/// The flags that the two programs share, and the games that they are read for.
class SharedFlags {
public:
    explicit SharedFlags(const GameModules& modules);
    SharedFlags(const SharedFlags&) = delete;
    SharedFlags& operator=(const SharedFlags&) = delete;

    const GameFlags& given() const { return given_; }
    GameFlags& given() { return given_; }
    const GameModules& modules() const { return modules_; }
    const Games& games() const { return games_; }
    const std::vector<std::unique_ptr<GameText>>& texts() const { return texts_; }
    GameText& text_of(const GameInfo& game) const;
    /// Their titles, as a list in words.
    std::string titles() const;

    /// `--link` and the game's name, which must be read before the rest. One of them is needed, unless they
    /// are for a `window`.
    std::vector<Flag> game_or_link(std::string help, WindowFlags* window = nullptr);
    std::vector<Flag> flags(int most_players);
    /// Puts flags under a game's heading, and has them refuse to be used once another game is named.
    std::vector<Flag> only_for(const GameInfo& game, std::vector<Flag> flags) const;

private:
    Flag preset_flag();
    Flag players_flag(int most);
    std::vector<Flag> rule_flags(GameText& text);
    /// Every handful that the games in question might throw.
    std::vector<Dice> dice_in_force() const;

    GameModules modules_;
    Games games_;
    GameFlags given_;
    std::vector<std::unique_ptr<GameText>> texts_;
};

} // namespace pegs
