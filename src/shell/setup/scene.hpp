#pragma once

#include "shell/setup/forecast.hpp"
#include "shell/setup/preview.hpp"
#include "shell/setup/tabs.hpp"
#include "table/hitch.hpp"
#include "ui/scene.hpp"

namespace pegs {

enum class SetupTab { players, rules, board, aids };

/// "Players & rules": edits the app's choice for one game, which takes effect at the next Play.
template <DiceGame Game>
class SetupScene : public ui::Scene {
public:
    SetupScene(App& app, SetupTab tab);

    std::string name() const override { return "setup"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void scroll(int lines, Point at, Size page) override;

private:
    using Rules = typename Game::Rules;

    const Setup<Game>& setup() const;
    template <class Value>
    Editable<Value> editable(Value Setup<Game>::*part);
    /// The slow work, done once for each change of rules and never for a frame.
    void study_rules();

    void put_heading(ui::Page& page, Rect strip);
    void put_tabs(ui::Page& page, Rect strip);
    void put_open_tab(ui::Page& page, Rect room);
    void put_outcome(ui::Page& page, Rect room);
    void put_hitch(ui::Page& page, Rect box, const Hitch<Rules>& hitch);

    App& app_;
    SetupTab tab_;
    Paging rule_pages_;
    Paging board_pages_;
    std::vector<snakes::BoardOffer> boards_;
    std::optional<Hitch<Rules>> hitch_;
    Preview preview_;
    Forecast<Game> forecast_;
};

} // namespace pegs
