#pragma once

#include "scenes/common/hitch.hpp"
#include "scenes/setup/forecast.hpp"
#include "scenes/setup/preview.hpp"
#include "scenes/setup/tabs.hpp"
#include "ui/scene.hpp"

namespace pegs::scenes {

enum class SetupTab { players, rules, board, aids };

/// "Players & rules": edits the app's choice for one game, which takes effect at the next Play.
template <DiceGame Game>
class SetupScene : public ui::Scene {
public:
    SetupScene(App& app, SetupTab tab);

    std::string name() const override { return "setup"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void scroll(int lines, ui::Point at, ui::Size page) override;

private:
    using Rules = typename Game::Rules;

    const Setup<Game>& setup() const;
    template <class Value>
    Editable<Value> editable(Value Setup<Game>::*part);
    /// The slow work, done once for each change of rules and never for a frame.
    void study_rules();

    void put_heading(ui::Page& page, ui::Rect strip);
    void put_tabs(ui::Page& page, ui::Rect strip);
    void put_open_tab(ui::Page& page, ui::Rect room);
    void put_outcome(ui::Page& page, ui::Rect room);
    void put_hitch(ui::Page& page, ui::Rect box, const Hitch<Rules>& hitch);

    App& app_;
    SetupTab tab_;
    Paging rule_pages_;
    Paging board_pages_;
    std::vector<BoardOffer> boards_;
    std::optional<Hitch<Rules>> hitch_;
    Preview preview_;
    Forecast<Game> forecast_;
};

} // namespace pegs::scenes
