#include "shell/app.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "engine/series.hpp"
#include "shell/history/scene.hpp"
#include "shell/lab/scene.hpp"
#include "shell/screens.hpp"
#include "shell/setup/scene.hpp"
#include "store/formats.hpp"
#include "table/dialog.hpp"
#include "table/replay_scene.hpp"
#include "table/review/review.hpp"
#include "table/share.hpp"

namespace pegs {
namespace {

Question replacing_question(const Match& next) {
    const std::string text = tr("The game on the table is not finished. It would wait in History.");
    return next.under_way() ? Question{tr("Play on with the other game?"), text, tr("Play on"), "die"}
                            : Question{tr("Start a new game?"), text, tr("New game"), "bin"};
}

/// The saver may have news as soon as it opens the folder, so the language is settled before that.
store::DataFolder in_remembered_language(store::DataFolder folder, Languages& languages) {
    languages.speak(store::remembered_preferences(folder.root(), folder.games()).language);
    return folder;
}

std::optional<std::string> why_unshowable(const Setup& setup) {
    if (setup.players() > Seat::most_in_window) {
        return tr("This game has {0} players, and the window seats up to {1}. It can be replayed as text.",
                  setup.players(), Seat::most_in_window);
    }
    return setup.game().why_too_large(setup.rules);
}

DroppedFile read_dropped(const std::filesystem::path& file) {
    try {
        const std::string bytes = read_file(file, store::largest_save_file);
        return {file, decode_text(bytes), bytes.size()};
    } catch (const FileError&) {
        return {file};
    }
}

} // namespace

App::App(const GameModules& modules, ui::Stage& stage, Worker& worker, const Launch& launch,
         const std::filesystem::path& data, std::function<void()> wake, Languages languages)
    : stage_(stage), worker_(worker), languages_(std::move(languages)), folder_(data, games_of(modules)),
      saver_(in_remembered_language(folder_, languages_), std::move(wake)),
      settings_(saver_.found().settings, launch,
                [this](const store::Settings& stored) {
                    apply_preferences();
                    saver_.save(stored);
                }),
      transfer_{stage, worker, data, modules}, takeaway_{stage, worker, data},
      page_address_(launch.page_address) {
    apply_preferences();
    for (const GameModule& game : modules) {
        seat(game, launch);
    }
    stage_.set_hooks({.fullscreen_toggled =
                          [this] { settings_.prefer(&store::Preferences::fullscreen, stage_.fullscreen()); },
                      .file_dropped = [this](const std::string& path) { take_file(to_path(path)); },
                      .link_pasted = [this](const std::string& link) { open_link(link); },
                      .handled = [this] { pass_on_notices(); },
                      .work_pending = [this] { return saver_.busy(); },
                      .said = [this](const ui::Sentence& sentence) { speak(sentence); }});
    pass_on_notices();
    if (launch.warnings) {
        pass_on_warnings(stage_, launch.warnings());
    }
    if (launch.game != nullptr) {
        resume(*launch.game);
    } else if (launch.lab) {
        show_lab(*launch.lab);
    } else {
        open_menu();
    }
}

/// Takes up a game's saved match, but sets it aside if the command line starts that game afresh.
void App::seat(const GameModule& game, const Launch& launch) {
    const GameInfo& info = *game.info;
    const bool afresh = launch.game == &info;
    const Autosave autosave{[this](Saved saved) { saver_.save(std::move(saved)); },
                            [this] { return saver_.busy(); }};
    Session& seated =
        sessions_
            .try_emplace(&info, Match(afresh ? info.setup_in(launch.setups) : info.usual(), launch.cup),
                         worker_, autosave)
            .first->second;
    for (const Saved& saved : saver_.found().games) {
        if (&saved.game() == &info) {
            afresh && !launch.reloaded ? seated.set_aside(saved) : seated.restore(saved);
            if (launch.reloaded && saved.record.match.cup().seed == launch.cup.seed) {
                seated.use_up_cup();
            }
        }
    }
    views_.push_back(game.view({seated, stage_, *this, settings_, worker_, saver_, folder_, speaker()}));
}

TableKit App::table_kit(const GameInfo& game) {
    return {session(game), stage_, *this, settings_.preferences(), speaker()};
}

Speaker App::speaker() {
    return [this](const sound::Cue& cue) {
        const store::Preferences& chosen = settings_.preferences();
        if (audio_ && !chosen.muted && chosen.volume > 0) {
            audio_(cue, chosen.volume / static_cast<double>(store::Preferences::loudest));
        }
    };
}

void App::speak(const ui::Sentence& sentence) {
    if (voice_.speak && settings_.preferences().voice) {
        voice_.speak(sentence.text, languages_.spoken(), sentence.interrupts);
    }
}

void App::follow_system(bool high_contrast, bool reduced_motion) {
    settings_.follow_wish(&store::Preferences::high_contrast, high_contrast);
    settings_.follow_wish(&store::Preferences::reduced_motion, reduced_motion);
    apply_preferences();
}

void App::apply_preferences() {
    const store::Preferences& chosen = settings_.preferences();
    languages_.speak(chosen.language);
    stage_.set_comfort({chosen.text_size / 100.0, chosen.reduced_motion, chosen.high_contrast,
                        chosen.speed == Speed::instant, draw::place_of_set(chosen.set)});
    stage_.set_fullscreen(chosen.fullscreen);
}

void App::pass_on_notices() {
    for (store::News& news : saver_.take_notices()) {
        stage_.notify({std::move(news.text),
                       news.good ? ui::Notice::Kind::good_news : ui::Notice::Kind::warning,
                       std::move(news.subject)});
    }
}

void App::open_menu() {
    settings_.remember_seated();
    for (auto& [game, seated] : sessions_) {
        seated.restore_set_aside();
    }
    stage_.show(std::make_unique<MenuScene>(stage_, *this, views_, settings_));
}

void App::open_history() {
    stage_.show(
        std::make_unique<HistoryScene>(stage_, *this, views_, takeaway_, folder_, settings_.people()));
}

void App::open_lab() {
    show_lab({.cup = {random_seed()}});
}

void App::show_lab(const LabLaunch& start) {
    stage_.show(std::make_unique<LabScene>(
        LabKit{*this, takeaway_, transfer_.modules, views_, settings_, page_address_}, start));
}

void App::share(const Setup& setup, const std::optional<DiceCup>& cup) {
    if (const std::optional<WhyUnplayable> why = setup.game().why_unplayable(setup.rules)) {
        open_dialog<MessageDialog>(stage_, tr("This cannot be played"), why->text);
        return;
    }
    // A latecomer is to have the game that the class is playing.
    const Match& now = session(setup.game()).match();
    const bool joins =
        !settings_.next_seed && now.cup().chosen && !now.game().over() && now.setup().rules == setup.rules;
    if (!cup && !joins) {
        next_is_shared_.insert(&setup.game());
    }
    Setup shared = setup;
    shared.rules = setup.series.played_on ? setup.game().playing_on(setup.rules, false) : setup.rules;
    open_share(stage_, view_of(views_, setup.game()),
               {shared, cup.value_or(joins ? now.cup() : new_match(setup).cup()),
                setup.game().title_for(setup.rules)},
               page_address_);
}

void App::ask_for_link() {
    open_link_dialog(stage_, [this](const std::string& link) { open_link(link); });
}

void App::open_link(const std::string& link) {
    // A dialog may hold work that is not done, or the refusal of this very link.
    if (stage_.top().is_dialog() && stage_.top().name() != "open-link") {
        return;
    }
    try {
        const Launch launch = read_link_(link);
        if (launch.lab) {
            show_lab(*launch.lab);
        } else {
            take_up({launch.game->setup_in(launch.setups), launch.cup});
        }
        pass_on_warnings(stage_, launch.warnings ? launch.warnings() : std::vector<std::string>());
    } catch (const std::exception& error) {
        open_dialog<MessageDialog>(stage_, tr("This link cannot be opened"), error.what());
    }
}

void App::open_setup(const GameInfo& game, SetupTab tab) {
    stage_.show(std::make_unique<SetupScene>(stage_, *this, view_of(views_, game), settings_, worker_, tab));
}

void App::resume(const GameInfo& game) {
    std::unique_ptr<TableScene> table = view_of(views_, game).table(table_kit(game));
    stage_.say(table->state_in_words());
    stage_.show(std::move(table));
}

void App::play(const GameInfo& game) {
    start_series(settings_.chosen(game));
}

void App::play_computer(const GameInfo& game) {
    Setup setup = settings_.chosen(game);
    setup.seats = against_computer(setup.seats);
    start_series(std::move(setup));
}

void App::restart(const GameInfo& game) {
    const Match& old = session(game).match();
    const Match next = new_match(next_setup(old, settings_.people()));
    std::optional<Match> same_dice = session(game).same_dice;
    if (old.cup().chosen) {
        // Only with the same player to start do the same rolls fall to the same players.
        Setup again = next.setup();
        again.series.first = old.setup().series.first;
        same_dice.emplace(again, old.cup());
    }
    replace_game(next, next.cup().chosen ? std::nullopt : same_dice);
}

void App::play_same_dice(const GameInfo& game) {
    if (const std::optional<Match>& same = session(game).same_dice) {
        take_up(*same);
    }
}

void App::start_series(Setup setup) {
    settings_.remember_seated();
    if (setup.game().playable(setup.rules)) {
        // The same players keep their tally, even if they have been to the menu for other rules.
        const Setup last = next_setup(session(setup.game()).match(), settings_.people());
        setup.series = {.take_turns = true,
                        .wins = last.seats == setup.seats ? last.series.wins : std::vector<int>()};
        take_up(new_match(setup));
    } else {
        open_setup(setup.game(), SetupTab::rules);
    }
}

Match App::new_match(const Setup& setup) {
    DiceCup cup = settings_.next_seed ? DiceCup{*settings_.next_seed} : session(setup.game()).next_cup();
    cup.chosen = cup.chosen || settings_.next_seed || next_is_shared_.contains(&setup.game());
    return {setup, cup};
}

void App::replace_game(Match match, const std::optional<Match>& same_dice) {
    const auto lay_out = [this](const Match& next, const std::optional<Match>& offer) {
        settings_.next_seed.reset();
        next_is_shared_.erase(&next.info());
        session(next.info()).replace(next);
        session(next.info()).same_dice = offer;
        if (offer) {
            stage_.say(
                tr("These are new dice. The button at the top plays seed {0} again.", offer->cup().seed));
        }
        resume(next.info());
    };
    const Match& old = session(match.info()).match();
    if (!old.under_way() || (old.info().quick_alone && old.setup().players() == 1)) {
        lay_out(match, same_dice);
        return;
    }
    Question question = replacing_question(match);
    if (same_dice) {
        question.other = {"same-dice", tr("Seed {0} again", same_dice->cup().seed),
                          std::bind_front(lay_out, *same_dice, std::nullopt)};
    }
    open_dialog<ConfirmDialog>(stage_, std::bind_front(lay_out, std::move(match), same_dice), question);
}

void App::open_help(const GameInfo& game) {
    Setups in_force;
    for (const auto& [one, seated] : sessions_) {
        const bool on_table = stage_.bottom().name() == one->id;
        in_force.emplace(one, on_table ? seated.match().setup() : settings_.chosen(*one));
    }
    open_dialog<HelpDialog>(stage_, *this, views_, game, std::move(in_force), settings_.next_seed);
}

void App::open_settings() {
    open_dialog<SettingsScene>(stage_, *this, settings_, languages_.all(), speaker(), voice_);
}

void App::open_replay(const std::filesystem::path& file) {
    watch([&] { return store::read_save(file, folder_.games()); });
}

std::optional<Record> App::showable(const std::function<Record()>& read) {
    try {
        Record record = read();
        if (const std::optional<std::string> reason = why_unshowable(record.match.setup())) {
            throw FileError(*reason);
        }
        return record;
    } catch (const FileError& error) {
        open_dialog<MessageDialog>(stage_, tr("This game cannot be watched"), error.what());
        return std::nullopt;
    }
}

void App::watch(const std::function<Record()>& read) {
    if (std::optional<Record> record = showable(read)) {
        const GameInfo& game = record->match.info();
        stage_.push(std::make_unique<ReplayScene>(view_of(views_, game), table_kit(game), worker_,
                                                  std::move(*record)));
    }
}

void App::bring_back(const std::filesystem::path& file) {
    if (const std::optional<Record> record =
            showable([&] { return store::read_save(file, folder_.games()); })) {
        session(record->match.info()).replace(record->match, record->counting);
        resume(record->match.info());
    }
}

void App::open_review(Match finished, SharedSolver solver) {
    const GameView& view = view_of(views_, finished.info());
    Task<Review> work = worker_.start(review(finished, std::move(solver)));
    open_dialog<ReviewScene>(stage_, *this, std::move(finished), std::move(work), view);
}

void App::import_data(const std::filesystem::path& archive) {
    transfer_.import_data(archive, [this](const store::Imported& imported) {
        // No table may be showing when its game changes.
        open_menu();
        for (const Saved& saved : imported.on_tables) {
            const Match& own = session(saved.game()).match();
            if (!own.under_way() || store::carries_on({own}, saved.record)) {
                session(saved.game()).restore(saved);
                saver_.save(saved);
            }
        }
        return settings_.welcome(imported.settings);
    });
}

void App::take_file(const std::filesystem::path& file) {
    if (stage_.top().name() == "transfer") {
        return;
    }
    if (store::is_archive(file)) {
        import_data(file);
        return;
    }
    const DroppedFile dropped = read_dropped(file);
    if (dropped.text && store::looks_like_save(*dropped.text)) {
        watch([&] { return store::parse_save_text(*dropped.text, file, folder_.games()); });
        return;
    }
    for (const auto& view : views_) {
        if (view->take_file(dropped)) {
            return;
        }
    }
}

} // namespace pegs
