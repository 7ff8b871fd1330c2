#pragma once

#include "engine/words/words.hpp"
#include "games/all.hpp"
#include "shell/app.hpp"
#include "shell/trace.hpp"
#include "support/fake_ruler.hpp"
#include "support/games.hpp"
#include "support/temp_dir.hpp"

#include <sstream>

namespace pegs::test {

constexpr Size usual_window{1280, 720};

/// Plays the real scenes with no window: sends them input, and reads the page and the trace.
class Player {
public:
    /// With no `data` folder it has an empty one of its own, and with no `ruler` all letters are alike.
    explicit Player(const Launch& launch, Size window = usual_window, const std::filesystem::path& data = {},
                    const ui::Ruler* ruler = nullptr, Languages languages = {},
                    const GameModules& games = all_games(), std::optional<ui::Browser> browser = {});

    /// It scrolls there first, if need be.
    void click(const std::string& id);
    void click_each(std::initializer_list<const char*> ids);
    /// In the page's units.
    void click_at(Point at);
    void press(ui::Key key);
    void press_each(std::initializer_list<ui::Key> keys);
    void drop(const std::filesystem::path& file);
    void type(char character);
    void send(const ui::Input& input);
    void wait(Seconds length);
    /// Lets the moves play out.
    void settle();

    /// Background work is done only here and in `settle`, so a test sees what is shown without it.
    void finish_work();

    App& app() { return app_; }
    SettingsInForce& settings() { return app_.settings(); }
    Worker& worker() { return worker_; }
    const std::filesystem::path& data() const { return data_; }
    template <DiceGame Game>
    SetupOf<Game> chosen() {
        const Setup& setup = settings().chosen(info_of<Game>());
        return {setup.rules.as<typename Game::Rules>(), setup.seats, TableAids::of(setup)};
    }
    template <DiceGame Game>
    MatchOf<Game> match() {
        return app_.session(info_of<Game>()).match();
    }

    ui::Page page() { return stage_.compose(); }
    ui::Stage& stage() { return stage_; }
    std::string screen() const { return stage_.top().name(); }
    bool offers(const std::string& id);
    ui::Control control(const std::string& id);
    /// Whether these words are on the page, on one line or over several.
    bool reads(const std::string& words);
    /// The pictures whose keys start so.
    std::vector<ui::Picture> pictures(const std::string& key);

    /// One key of the trace's latest line of a kind, as JSON text.
    std::string traced(const std::string& event, const std::string& key) const;
    int count_traced(const std::string& event) const;

    /// What a screen reader has been given since this was last asked.
    std::vector<std::string> heard() { return std::exchange(heard_, {}); }

private:
    void follow();

    std::vector<std::string> heard_;
    TempDir own_data_;
    std::filesystem::path data_;
    FakeRuler ruler_;
    Worker worker_;
    ui::Stage stage_;
    App app_;
    std::ostringstream out_;
    Trace trace_{out_};
};

/// A game that starts at once, with these first rolls.
Launch launch(const GameInfo& game, std::vector<Roll> rolls, Speed speed = Speed::instant);
Launch snakes_table(const SetupOf<snakes::Game>& setup, std::vector<Roll> rolls,
                    Speed speed = Speed::instant);
Launch elimination_table(const SetupOf<elimination::Game>& setup, std::vector<Roll> rolls,
                         Speed speed = Speed::instant);

/// Every line of text on a page, each followed by a space.
std::string words_on(const ui::Page& page);

} // namespace pegs::test
