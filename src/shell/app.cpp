#include "shell/app.hpp"

#include "base/translate.hpp"
#include "games/elimination/view/scene.hpp"
#include "games/snakes/view/scene.hpp"
#include "shell/help.hpp"
#include "shell/menu_scene.hpp"
#include "shell/settings_scene.hpp"
#include "shell/setup/scene.hpp"
#include "table/confirm.hpp"
#include "table/hitch.hpp"
#include "table/message.hpp"
#include "table/replay/open_replay.hpp"

namespace pegs {
namespace {

Question new_game_question() {
    return {tr("Start a new game?"), tr("This one is not finished, and would be lost."), tr("New game"),
            "restart"};
}

/// The saver may have news as soon as it opens the folder, so the language is settled before that.
store::DataFolder in_remembered_language(store::DataFolder folder, Languages& languages) {
    languages.speak("");
    languages.speak(folder.load_settings().preferences.language);
    return folder;
}

} // namespace

App::App(ui::Stage& stage, Worker& worker, const Launch& launch, store::DataFolder folder,
         std::function<void()> wake, Languages languages)
    : stage_(stage), worker_(worker), languages_(std::move(languages)), folder_(std::move(folder)),
      saver_(in_remembered_language(folder_, languages_), std::move(wake)),
      settings_(saver_.found().settings, launch), games_(launch, saver_.found().games) {
    apply_preferences();
    stage_.set_hooks(
        {.fullscreen_toggled = [this] { prefer(&store::Preferences::fullscreen, stage_.fullscreen()); },
         .file_dropped = [this](const std::string& path) { take_file(path); },
         .handled = [this] { pass_on_notices(); },
         .work_pending = [this] { return saving(); }});
    pass_on_notices();
    if (launch.game) {
        resume(*launch.game);
    } else {
        open_menu();
    }
}

template <DiceGame Game>
void App::choose(const Setup<Game>& setup) {
    if (settings_.choose(setup)) {
        save_settings();
    }
}

template void App::choose(const Setup<snakes::Game>&);
template void App::choose(const Setup<elimination::Game>&);

void App::show_screen(std::unique_ptr<ui::Scene> screen) {
    on_table_.reset();
    stage_.show(std::move(screen));
}

void App::save_settings() {
    saver_.save(settings_.stored());
    pass_on_notices();
}

void App::apply_preferences() {
    languages_.speak(preferences().language);
    stage_.set_comfort({preferences().larger_text, preferences().reduced_motion});
    stage_.set_fullscreen(preferences().fullscreen);
}

void App::show_odds(bool shown) {
    prefer(&store::Preferences::show_odds, shown);
}

void App::make_sound(const sound::Cue& cue) const {
    if (speaker_ && !preferences().muted && preferences().volume > 0) {
        speaker_(cue, preferences().volume / static_cast<double>(store::Preferences::loudest));
    }
}

void App::open_menu() {
    games_.restore_set_aside();
    show<MenuScene>();
}

void App::open_setup(GameKind game) {
    with_game(game, [this]<class Game>() { show<SetupScene<Game>>(SetupTab::players); });
}

void App::open_help(GameKind game) {
    PerGame<Setup> in_force = chosen();
    if (on_table_) {
        with_game(*on_table_, [&]<class Game>() { of<Game>(in_force) = of<Game>(games_.matches()).setup(); });
    }
    open_dialog<HelpDialog>(game, std::move(in_force));
}

void App::open_settings() {
    open_dialog<SettingsScene>();
}

void App::pass_on_notices() {
    for (store::News& news : saver_.take_notices()) {
        notify(std::move(news.text), news.good ? ui::Notice::Kind::good_news : ui::Notice::Kind::warning,
               std::move(news.subject));
    }
}

void App::play(GameKind game) {
    with_game(game, [this]<class Game>() {
        if (playable(of<Game>(chosen()).rules)) {
            replace_match(of<Game>(chosen()));
        } else {
            show<SetupScene<Game>>(SetupTab::rules);
        }
    });
}

void App::restart(GameKind game) {
    with_game(game, [this]<class Game>() { replace_match(of<Game>(games_.matches()).setup()); });
}

template <DiceGame Game>
void App::replace_match(const Setup<Game>& setup) {
    take_up(Match<Game>(setup, games_.next_cup<Game>()));
}

template <DiceGame Game>
void App::take_up(Match<Game> match) {
    const auto start = [this, match = std::move(match)] {
        if (games_.replace(match)) {
            keep(kind_of<Game>);
        }
        resume(kind_of<Game>);
    };
    const Match<Game>& old = of<Game>(games_.matches());
    const bool patience = kind_of<Game> == GameKind::elimination && old.setup().seats.size() == 1;
    if (old.under_way() && !patience) {
        open_dialog<ConfirmDialog>(start, new_game_question());
    } else {
        start();
    }
}

template void App::take_up(Match<snakes::Game>);
template void App::take_up(Match<elimination::Game>);

void App::keep(GameKind game, bool counting) {
    saver_.save(games_.commit(game, counting));
    pass_on_notices();
}

void App::keep_workshop_board(const std::optional<snakes::WorkshopBoard>& open) {
    workshop_file_.put(open);
    pass_on_notices();
}

std::optional<snakes::WorkshopBoard> App::workshop_board() {
    std::optional<snakes::WorkshopBoard> open = workshop_file_.latest();
    pass_on_notices();
    return open;
}

void App::resume(GameKind game) {
    if (game == GameKind::snakes) {
        show<snakes::SnakesScene>(games_.matches().snakes);
    } else {
        show<elimination::EliminationScene>(games_.matches().elimination);
    }
    on_table_ = game;
}

void App::take_file(const std::filesystem::path& file) {
    if (holds_saved_game(file)) {
        open_replay(*this, file);
        return;
    }
    const snakes::BoardOffer offer = snakes::offer_from_file(file);
    if (!offer.board) {
        open_dialog<MessageDialog>(snakes::refused_board_title(), offer.refusal);
        return;
    }
    if (dropped_boards_.deliver(*offer.board)) {
        return;
    }
    Setup<snakes::Game> setup = chosen().snakes;
    setup.rules.board = *offer.board;
    choose(setup);
    show<SetupScene<snakes::Game>>(SetupTab::board);
}

} // namespace pegs
