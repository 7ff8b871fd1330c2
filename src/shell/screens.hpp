#pragma once

#include "base/languages.hpp"
#include "table/dialog.hpp"
#include "table/game_view.hpp"
#include "table/settings_in_force.hpp"
#include "table/soundtrack.hpp"
#include "ui/voice.hpp"

namespace pegs {

/// The first screen: a card for each game.
class MenuScene : public ui::Scene {
public:
    MenuScene(ui::Stage& stage, Navigator& navigator, const GameViews& views, SettingsInForce& settings);

    std::string name() const override { return "menu"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    bool has_life() const override { return true; }

private:
    void look_for_bests(const ui::Page& page);
    ui::Block robot_button(const ui::Page& page, const GameInfo& game);
    ui::Block game_card(const ui::Page& page, const GameView& view, bool brief);
    ui::Block links(const ui::Page& page);

    ui::Stage& stage_;
    Navigator& navigator_;
    const GameViews& views_;
    SettingsInForce& settings_;
    std::map<const GameInfo*, bool> playable_; ///< Found once, as it may take a search.
    std::map<const GameInfo*, Task<std::optional<std::int64_t>>> bests_;
};

/// A picture of each set, to pick from.
class SetsDialog : public Dialog {
public:
    SetsDialog(ui::Stage& stage, const GameViews& views, SettingsInForce& settings)
        : Dialog(stage, "sets"), views_(views), settings_(settings) {}

    void compose(ui::Page& page) override;

private:
    const GameViews& views_;
    SettingsInForce& settings_;
};

/// Each game's rules in pictures, and the house rules in force.
class HelpDialog : public Dialog {
public:
    HelpDialog(ui::Stage& stage, Navigator& navigator, const GameViews& views, const GameInfo& game,
               Setups setups, std::optional<Seed>& next_seed)
        : Dialog(stage, "help"), navigator_(navigator), views_(views), game_(&game),
          setups_(std::move(setups)), next_seed_(next_seed) {}

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    ui::Block heading(int chosen);

    Navigator& navigator_;
    const GameViews& views_;
    const GameInfo* game_;
    Setups setups_;
    std::optional<Seed>& next_seed_;
};

/// Every preference on one page. It lies over the scene that opened it, and each change takes effect at once.
class SettingsScene : public Overlay {
public:
    SettingsScene(ui::Stage& stage, Navigator& navigator, SettingsInForce& settings,
                  std::vector<Language> languages, Speaker speaker, ui::Voice voice)
        : Overlay(stage, "settings"), navigator_(navigator), settings_(settings),
          languages_(std::move(languages)), speaker_(std::move(speaker)), voice_(std::move(voice)) {}

    void compose(ui::Page& page) override;

private:
    ui::Block language();
    ui::Block speed();
    ui::Block sound();
    ui::Block text_size();
    ui::Block switches();
    void flip_voice();
    void set_sound(int volume, bool muted);

    Navigator& navigator_;
    SettingsInForce& settings_;
    std::vector<Language> languages_;
    Speaker speaker_;
    ui::Voice voice_;
};

} // namespace pegs
