#pragma once

#include "base/languages.hpp"
#include "engine/game_module.hpp"
#include "shell/transfer.hpp"
#include "table/game_view.hpp"
#include "table/takeaway.hpp"
#include "ui/voice.hpp"

#include <map>
#include <set>

namespace pegs {

/// Makes what outlives a scene, and hands each scene its share. Scenes know it only as their navigator.
class App final : public Navigator {
public:
    /// Puts the first scene on the stage. `wake` is for the saver, and is called on its thread.
    App(const GameModules& modules, ui::Stage& stage, Worker& worker, const Launch& launch,
        const std::filesystem::path& data, std::function<void()> wake = {}, Languages languages = {});
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    SettingsInForce& settings() { return settings_; }
    Languages& languages() { return languages_; }
    store::Saver& saver() { return saver_; }
    Session& session(const GameInfo& game) { return sessions_.at(&game); }

    /// It is told of each sound as it is due, and of the volume from 0 to 1, unless that is silence.
    void send_sounds_to(std::function<void(const sound::Cue&, double gain)> audio) {
        audio_ = std::move(audio);
    }

    void speak_with(ui::Voice voice) { voice_ = std::move(voice); }
    /// `read` throws, with the reason, if it refuses a link.
    void read_links_with(std::function<Launch(std::string_view)> read) { read_link_ = std::move(read); }
    /// What the system wishes for, at the start and whenever that changes.
    void follow_system(bool high_contrast, bool reduced_motion);

    void open_menu() override;
    void open_lab() override;
    void open_history() override;
    void open_setup(const GameInfo& game, SetupTab tab) override;
    void resume(const GameInfo& game) override;
    void play(const GameInfo& game) override;
    void play_computer(const GameInfo& game) override;
    void restart(const GameInfo& game) override;
    void play_same_dice(const GameInfo& game) override;
    void bring_back(const std::filesystem::path& file) override;
    void take_up(Match match) override { replace_game(std::move(match), std::nullopt); }
    void open_help(const GameInfo& game) override;
    void open_settings() override;
    void share(const Setup& setup, const std::optional<DiceCup>& cup) override;
    void ask_for_link() override;
    void open_export() override { transfer_.export_data(); }
    void open_import() override { transfer_.ask_for_archive(std::bind_front(&App::import_data, this)); }
    void open_replay(const std::filesystem::path& file) override;
    void open_review(Match finished, SharedSolver solver) override;

private:
    void seat(const GameModule& game, const Launch& launch);
    TableKit table_kit(const GameInfo& game);
    Speaker speaker();
    Match new_match(const Setup& setup);
    /// `same_dice` is for the session to go on offering.
    void replace_game(Match match, const std::optional<Match>& same_dice);
    void open_link(const std::string& link);
    void show_lab(const LabLaunch& start);
    void start_series(Setup setup);
    /// Nothing if the window cannot show it, and then a dialog says why.
    std::optional<Record> showable(const std::function<Record()>& read);
    void watch(const std::function<Record()>& read);
    void take_file(const std::filesystem::path& file);
    void import_data(const std::filesystem::path& archive);
    void speak(const ui::Sentence& sentence);
    void apply_preferences();
    void pass_on_notices();

    ui::Stage& stage_;
    Worker& worker_;
    Languages languages_;
    store::DataFolder folder_;
    store::Saver saver_;
    SettingsInForce settings_;
    std::map<const GameInfo*, Session> sessions_;
    GameViews views_;
    Transfer transfer_;
    Takeaway takeaway_;
    std::string page_address_;
    std::set<const GameInfo*> next_is_shared_; ///< A link was given to the dice that its next game will have.
    std::function<Launch(std::string_view)> read_link_;
    std::function<void(const sound::Cue&, double)> audio_;
    ui::Voice voice_;
};

} // namespace pegs
