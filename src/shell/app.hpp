#pragma once

#include "base/languages.hpp"
#include "games/snakes/boards/workshop_file.hpp"
#include "games/snakes/view/dropped_boards.hpp"
#include "shell/open_games.hpp"
#include "shell/settings_in_force.hpp"
#include "shell/solver_cache.hpp"
#include "sound/synthesiser.hpp"
#include "store/save/saver.hpp"
#include "ui/stage.hpp"

namespace pegs {

/// What outlives a scene, and the ways from one scene to another.
class App {
public:
    /// Puts the first scene on the stage. `wake` is for the saver, and is called on its thread.
    App(ui::Stage& stage, Worker& worker, const Launch& launch, store::DataFolder folder,
        std::function<void()> wake = {}, Languages languages = {});
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Those in force: the stored ones, but for what a flag overrides in this run.
    const store::Preferences& preferences() const { return settings_.preferences(); }
    /// It takes effect at once and is remembered, even if a flag had already put it in force.
    template <class Value>
    void prefer(Value store::Preferences::*field, const Value& value) {
        settings_.prefer(field, value);
        apply_preferences();
        save_settings();
    }
    /// Those that the preferences may name.
    std::vector<Language> languages() const { return languages_.all(); }
    Speed speed() const { return preferences().speed; }

    OpenGames& games() { return games_; }
    const OpenGames& games() const { return games_; }
    Worker& worker() const { return worker_; }
    /// The solver for a table, or null while it is at work. It is kept until another table is asked for.
    template <DiceGame Game>
    std::shared_ptr<const Odds<Game>> odds(const Setup<Game>& setup) {
        return of<Game>(solvers_).odds(worker_, setup.rules, static_cast<int>(setup.seats.size()));
    }
    bool shows_odds() const { return preferences().show_odds; }
    void show_odds(bool shown);
    const store::DataFolder& folder() const { return folder_; }
    /// A board that no scene takes goes to Players & rules.
    snakes::DroppedBoards& dropped_boards() { return dropped_boards_; }

    /// The players and rules that `play` uses. They may have a hitch, which `play` then shows.
    const PerGame<Setup>& chosen() const { return settings_.chosen(); }
    /// Also remembers them for the next run, apart from rules that cannot be played.
    template <DiceGame Game>
    void choose(const Setup<Game>& setup);

    /// Closes every scene and opens a new one, which is built from this app and the arguments.
    template <class Screen, class... Arguments>
    void show(Arguments&&... arguments) {
        show_screen(std::make_unique<Screen>(*this, std::forward<Arguments>(arguments)...));
    }
    void open_menu();
    void open_setup(GameKind game);
    void open_help(GameKind game);
    /// Over whatever is showing, which is there again afterwards.
    void open_settings();
    /// Opens a scene on top of the present one, built as for `show`.
    template <class Top, class... Arguments>
    void open_dialog(Arguments&&... arguments) {
        stage_.push(std::make_unique<Top>(*this, std::forward<Arguments>(arguments)...));
    }
    void close_dialog() { stage_.pop(); }
    void quit() { stage_.quit(); }
    void notify(std::string text, ui::Notice::Kind kind = ui::Notice::Kind::warning,
                std::string subject = {}) {
        stage_.notify({std::move(text), kind, std::move(subject)});
    }
    void copy(std::string text) { stage_.copy(std::move(text)); }

    /// Is told of each sound as it is due, and of the volume from 0 to 1, unless that is silence.
    using Speaker = std::function<void(const sound::Cue&, double gain)>;
    void send_sounds_to(Speaker speaker) { speaker_ = std::move(speaker); }
    void make_sound(const sound::Cue& cue) const;

    /// Starts a new game as last chosen, first asking if that would end one that people may care about.
    void play(GameKind game);
    /// The same, with the players and rules of the game on the table.
    void restart(GameKind game);
    void resume(GameKind game);
    /// Puts this match on the table, asking first like `play`.
    template <DiceGame Game>
    void take_up(Match<Game> match);

    /// Saves a game as it stands. `counting`: its latest move has yet to be counted out.
    void keep(GameKind game, bool counting = false);
    /// The board that is open in the workshop, which outlives a crash.
    void keep_workshop_board(const std::optional<snakes::WorkshopBoard>& open);
    std::optional<snakes::WorkshopBoard> workshop_board();
    bool saving() const { return saver_.busy(); }

private:
    void show_screen(std::unique_ptr<ui::Scene> screen);
    template <DiceGame Game>
    void replace_match(const Setup<Game>& setup);
    void take_file(const std::filesystem::path& file);
    void save_settings();
    void apply_preferences();
    void pass_on_notices();

    ui::Stage& stage_;
    Worker& worker_;
    Languages languages_;
    store::DataFolder folder_;
    store::Saver saver_;
    snakes::WorkshopFile workshop_file_{folder_.root(), saver_};
    SettingsInForce settings_;
    OpenGames games_;
    PerGame<SolverCache> solvers_;
    snakes::DroppedBoards dropped_boards_;
    std::optional<GameKind> on_table_;
    Speaker speaker_;
};

} // namespace pegs
