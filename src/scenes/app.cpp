#include "scenes/app.hpp"

#include "scenes/confirm_dialog.hpp"
#include "scenes/elimination/scene.hpp"
#include "scenes/help_dialog.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/snakes/scene.hpp"
#include "words/elimination.hpp"
#include "words/snakes.hpp"

namespace pegs::scenes {

App::App(ui::Stage& stage, const Launch& launch)
    : stage_(stage), speed_(launch.speed.value_or(Speed::normal)),
      snakes_(launch.setups.snakes.value_or(Setup<snakes::Game>{}), launch.cup),
      elimination_(launch.setups.elimination.value_or(Setup<elimination::Game>{}), launch.cup) {
    if (launch.game) {
        resume(*launch.game);
    } else {
        open_menu();
    }
}

Seed App::seed(GameKind game) const {
    return with_match(*this, game, [](const auto& match) { return match.cup().seed; });
}

std::optional<std::string> App::standing(GameKind game) const {
    return with_match(*this, game, [](const auto& match) {
        return match.under_way() ? std::optional(words::standing(match)) : std::nullopt;
    });
}

void App::open_menu() {
    stage_.show(std::make_unique<MenuScene>(*this));
}

void App::open_help(GameKind game) {
    stage_.push(std::make_unique<HelpDialog>(*this, game));
}

void App::restart(GameKind game) {
    if (game == GameKind::snakes && snakes_.under_way()) {
        stage_.push(std::make_unique<ConfirmDialog>(*this, [this, game] { start(game); }));
    } else {
        start(game);
    }
}

void App::start(GameKind game) {
    with_match(*this, game,
               []<class Game>(Match<Game>& match) { match = Match<Game>(match.setup(), match.fresh_cup()); });
    resume(game);
}

void App::resume(GameKind game) {
    if (game == GameKind::snakes) {
        stage_.show(std::make_unique<SnakesScene>(*this, snakes_));
    } else {
        stage_.show(std::make_unique<EliminationScene>(*this, elimination_));
    }
}

} // namespace pegs::scenes
