#pragma once

#include "match/launch.hpp"
#include "match/match.hpp"
#include "ui/stage.hpp"

namespace pegs::scenes {

/// What outlives a scene, and the ways from one scene to another.
class App {
public:
    /// Puts the first scene on the stage.
    App(ui::Stage& stage, const Launch& launch);

    Speed speed() const { return speed_; }
    Seed seed(GameKind game) const;
    /// Where a game stands, or nothing if it is not under way.
    std::optional<std::string> standing(GameKind game) const;

    void open_menu();
    void open_help(GameKind game);
    void open_dialog(std::unique_ptr<ui::Scene> dialog) { stage_.push(std::move(dialog)); }
    void close_dialog() { stage_.pop(); }
    void quit() { stage_.quit(); }

    /// Starts a new game, first asking if that would end one that several people may care about.
    void restart(GameKind game);
    void resume(GameKind game);

private:
    /// Calls `action` with the match of one game or the other.
    template <class Self, class Action>
    static auto with_match(Self& self, GameKind game, Action action) {
        return game == GameKind::snakes ? action(self.snakes_) : action(self.elimination_);
    }

    void start(GameKind game);

    ui::Stage& stage_;
    Speed speed_;
    Match<snakes::Game> snakes_;
    Match<elimination::Game> elimination_;
};

} // namespace pegs::scenes
