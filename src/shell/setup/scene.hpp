#pragma once

#include "shell/setup/parts.hpp"

namespace pegs {

/// "Players & rules": edits the choice for one game, which takes effect at the next Play.
class SetupScene : public ui::Scene {
public:
    SetupScene(ui::Stage& stage, Navigator& navigator, const GameView& view, SettingsInForce& settings,
               Worker& worker, SetupTab tab);

    std::string name() const override { return "setup"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    const GameInfo& game() const { return view_.info(); }
    const Setup& setup() const { return settings_.chosen(game()); }
    Editable<AnyRules> rules() const { return editable(settings_, game(), &Setup::rules); }
    /// The slow work, done once for each change of rules or of the count of players.
    void study();

    ui::Block tabs();
    ui::Block open_tab();
    ui::Block outlook();

    ui::Stage& stage_;
    Navigator& navigator_;
    const GameView& view_;
    SettingsInForce& settings_;
    Worker& worker_;
    SetupTab tab_;
    std::unique_ptr<SetupPart> part_;
    std::optional<Setup> studied_;
    std::optional<WhyUnplayable> why_unplayable_;
    Task<Forecaster> forecast_;
    Recognition recognition_;
};

} // namespace pegs
