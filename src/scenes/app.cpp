#include "scenes/app.hpp"

#include "scenes/confirm_dialog.hpp"
#include "scenes/elimination/scene.hpp"
#include "scenes/help_dialog.hpp"
#include "scenes/menu_scene.hpp"
#include "scenes/message_dialog.hpp"
#include "scenes/replay/open_replay.hpp"
#include "scenes/settings/scene.hpp"
#include "scenes/setup/hitch.hpp"
#include "scenes/setup/scene.hpp"
#include "scenes/snakes/scene.hpp"
#include "words/elimination.hpp"
#include "words/snakes.hpp"

#include <ctime>

namespace pegs::scenes {
namespace {

template <DiceGame Game>
Match<Game> first_match(const Launch& launch) {
    const Setup<Game> usual{};
    return {launch.game == kind_of<Game> ? of<Game>(launch.setups).value_or(usual) : usual, launch.cup};
}

PerGame<Setup> first_choice(const Launch& launch, const PerGame<Setup>& remembered) {
    if (launch.game) {
        return remembered;
    }
    return {launch.setups.snakes.value_or(remembered.snakes),
            launch.setups.elimination.value_or(remembered.elimination)};
}

storage::Preferences overridden(storage::Preferences stored, const Launch& launch) {
    stored.speed = launch.speed.value_or(stored.speed);
    stored.fullscreen = stored.fullscreen || launch.fullscreen;
    return stored;
}

/// The saver may have news as soon as it opens the folder, so the language is settled before that.
storage::DataFolder in_remembered_language(storage::DataFolder folder, words::Languages& languages) {
    languages.speak("");
    languages.speak(folder.load_settings().preferences.language);
    return folder;
}

} // namespace

App::App(ui::Stage& stage, ui::Worker& worker, const Launch& launch, storage::DataFolder folder,
         std::function<void()> wake, words::Languages languages)
    : stage_(stage), worker_(worker), languages_(std::move(languages)), folder_(std::move(folder)),
      saver_(in_remembered_language(folder_, languages_), std::move(wake)),
      settings_(saver_.found().settings), preferences_(overridden(settings_.preferences, launch)),
      chosen_(first_choice(launch, settings_.setups)), matches_{first_match<snakes::Game>(launch),
                                                                first_match<elimination::Game>(launch)} {
    apply_preferences();
    stage_.on_fullscreen_key([this] { prefer(&storage::Preferences::fullscreen, stage_.fullscreen()); });
    stage_.on_drop([this](const std::string& path) {
        if (holds_saved_game(path)) {
            open_replay(*this, path);
        } else {
            take_board_file(path);
        }
    });
    stage_.on_wake([this] { pass_on_notices(); });
    stage_.wait_for([this] { return saving(); });
    pass_on_notices();
    for (const storage::Saved& saved : saver_.found().games) {
        if (launch.game == saved.game()) {
            passed_over_ = saved;
        } else {
            restore(saved);
        }
    }
    if (launch.game) {
        resume(*launch.game);
    } else {
        open_menu();
    }
}

Seed App::seed(GameKind game) const {
    return with_game(game, [this]<class Game>() { return of<Game>(matches_).cup().seed; });
}

std::optional<std::string> App::standing(GameKind game) const {
    return with_game(game, [this]<class Game>() {
        const Match<Game>& match = of<Game>(matches_);
        if (kind_of<Game> == GameKind::snakes && count_is_owed_ && match.under_way()) {
            return std::optional(words::standing(match.taken_back_to(match.moves().size() - 1)));
        }
        return match.under_way() ? std::optional(words::standing(match)) : std::nullopt;
    });
}

template <DiceGame Game>
void App::choose(const Setup<Game>& setup) {
    of<Game>(chosen_) = setup;
    Setup<Game> kept = setup;
    if (!playable(kept.rules)) {
        kept.rules = of<Game>(settings_.setups).rules;
    }
    if (kept != of<Game>(settings_.setups)) {
        of<Game>(settings_.setups) = kept;
        saver_.save(settings_);
        pass_on_notices();
    }
}

template void App::choose(const Setup<snakes::Game>&);
template void App::choose(const Setup<elimination::Game>&);

void App::show_screen(std::unique_ptr<ui::Scene> screen) {
    on_table_.reset();
    stage_.show(std::move(screen));
}

void App::remember_preferences() {
    apply_preferences();
    saver_.save(settings_);
    pass_on_notices();
}

void App::apply_preferences() {
    languages_.speak(preferences_.language);
    stage_.set_comfort({preferences_.larger_text, preferences_.reduced_motion});
    stage_.set_fullscreen(preferences_.fullscreen);
}

void App::show_odds(bool shown) {
    prefer(&storage::Preferences::show_odds, shown);
}

void App::make_sound(const sound::Cue& cue) const {
    if (speaker_ && !preferences_.muted && preferences_.volume > 0) {
        speaker_(cue, preferences_.volume / static_cast<double>(storage::Preferences::loudest));
    }
}

void App::open_menu() {
    if (const std::optional<storage::Saved> saved = std::exchange(passed_over_, std::nullopt)) {
        restore(*saved);
    }
    show<MenuScene>();
}

void App::open_setup(GameKind game) {
    with_game(game, [this]<class Game>() { show<SetupScene<Game>>(SetupTab::players); });
}

void App::open_help(GameKind game) {
    PerGame<Setup> in_force = chosen_;
    if (on_table_) {
        with_game(*on_table_, [&]<class Game>() { of<Game>(in_force) = of<Game>(matches_).setup(); });
    }
    open_dialog(std::make_unique<HelpDialog>(*this, game, std::move(in_force)));
}

void App::open_settings() {
    open_dialog(std::make_unique<SettingsScene>(*this));
}

void App::pass_on_notices() {
    for (storage::News& news : saver_.take_notices()) {
        notify(std::move(news.text), news.good ? ui::Notice::Kind::good_news : ui::Notice::Kind::warning,
               std::move(news.subject));
    }
}

void App::play(GameKind game) {
    with_game(game, [this]<class Game>() {
        if (playable(of<Game>(chosen_).rules)) {
            replace_match(of<Game>(chosen_));
        } else {
            show<SetupScene<Game>>(SetupTab::rules);
        }
    });
}

void App::restart(GameKind game) {
    with_game(game, [this]<class Game>() { replace_match(of<Game>(matches_).setup()); });
}

template <DiceGame Game>
void App::replace_match(const Setup<Game>& setup) {
    const DiceCup cup = of<Game>(unused_cups_).value_or(of<Game>(matches_).fresh_cup());
    take_up(Match<Game>(setup, next_seed_ ? DiceCup{*next_seed_} : cup));
}

template <DiceGame Game>
void App::take_up(Match<Game> match) {
    const auto start = [this, match = std::move(match)] {
        const bool ends_a_game = std::exchange(of<Game>(matches_), match).under_way();
        if (ends_a_game || match.under_way()) {
            keep(kind_of<Game>);
        }
        of<Game>(unused_cups_).reset();
        next_seed_.reset();
        resume(kind_of<Game>);
    };
    const Match<Game>& old = of<Game>(matches_);
    const bool patience = kind_of<Game> == GameKind::elimination && old.setup().seats.size() == 1;
    if (old.under_way() && !patience) {
        open_dialog(std::make_unique<ConfirmDialog>(*this, start));
    } else {
        start();
    }
}

template void App::take_up(Match<snakes::Game>);
template void App::take_up(Match<elimination::Game>);

void App::keep(GameKind game, bool counting) {
    if (passed_over_ && passed_over_->game() == game) {
        passed_over_.reset();
    }
    with_game(game, [&]<class Game>() {
        const Match<Game>& match = of<Game>(matches_);
        const bool owed = counting && match.under_way();
        if constexpr (kind_of<Game> == GameKind::snakes) {
            count_is_owed_ = owed;
        }
        saver_.save(storage::Saved{{match, std::time(nullptr)}, owed});
    });
    pass_on_notices();
}

void App::keep_draft(std::optional<storage::Sketch> sketch) {
    saver_.save_sketch(std::move(sketch));
    pass_on_notices();
}

std::optional<storage::Sketch> App::draft() {
    std::optional<storage::Sketch> sketch = saver_.sketch();
    pass_on_notices();
    return sketch;
}

void App::restore(const storage::Saved& saved) {
    with_game(saved.game(), [&]<class Game>() {
        of<Game>(unused_cups_) = of<Game>(matches_).cup();
        of<Game>(matches_) = std::get<Match<Game>>(saved.record.match);
        if constexpr (kind_of<Game> == GameKind::snakes) {
            count_is_owed_ = saved.counting;
        }
    });
}

void App::resume(GameKind game) {
    if (game == GameKind::snakes) {
        show<SnakesScene>(matches_.snakes);
    } else {
        show<EliminationScene>(matches_.elimination);
    }
    on_table_ = game;
}

void App::send_dropped_boards_to(std::weak_ptr<BoardTaker> taker) {
    board_takers_.push_back(std::move(taker));
}

void App::take_board_file(const std::filesystem::path& file) {
    const BoardOffer offer = offer_from_file(file);
    if (!offer.board) {
        open_dialog(std::make_unique<MessageDialog>(*this, refused_board_title(), offer.refusal));
        return;
    }
    if (std::ranges::count(dropped_boards_, *offer.board) == 0) {
        dropped_boards_.push_back(*offer.board);
    }
    std::erase_if(board_takers_, std::mem_fn(&std::weak_ptr<BoardTaker>::expired));
    if (!board_takers_.empty()) {
        (*board_takers_.back().lock())(*offer.board);
        return;
    }
    Setup<snakes::Game> setup = chosen_.snakes;
    setup.rules.board = *offer.board;
    choose(setup);
    show<SetupScene<snakes::Game>>(SetupTab::board);
}

} // namespace pegs::scenes
