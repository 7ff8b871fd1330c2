#pragma once

#include "engine/match.hpp"
#include "games/elimination/view/layout.hpp"
#include "games/elimination/view/table_view.hpp"
#include "rules/elimination/game.hpp"
#include "table/table_scene.hpp"

namespace pegs::elimination {

/// The Elimination table. scene.cpp takes its input, scene_view.cpp composes it, and
/// scene_odds.cpp asks the solver.
class EliminationScene : public TableScene<Game> {
public:
    /// A click on the pegboard that changed nothing. Hole 0 is no hole.
    struct Ignored {
        std::optional<Refusal> why; ///< Nothing if the peg was legal, and Guard declined it.
        int hole = 0;
    };

    /// The best pegs, or else the best number of dice, or neither.
    struct Hint {
        Holes pegs;
        int dice = 0;
        bool operator==(const Hint&) const = default;
    };

    EliminationScene(App& app, Match<Game>& match);

    /// The latest since the last move, and how many there have been in all.
    const std::optional<Ignored>& ignored() const { return ignored_; }
    int ignored_clicks() const { return ignored_clicks_; }
    /// What the table is showing because a hint was asked for.
    Hint hint() const;

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void stray_click(Point at, Size page) override;

protected:
    EliminationLayout layout(Size page) const;

private:
    Seconds show(const Event& event, const Game& before) override;
    void cut_short() override { tumble_ = drop_ = {}; }
    bool may_roll() const override { return !rolling() && TableScene::may_roll(); }
    bool may_roll_one() const { return may_roll() && game().dice_on_offer().size() > 1; }
    void roll_one();
    void peg(int hole);
    const Pegboard& board() const { return game().board(); }
    bool rolling() const { return tumble_.running(now()); }

    TableView view() const;

    Gauges gauges(Seconds at);
    bool person_chooses() const override;
    /// A person has pegged the whole roll, and has nothing to choose before the next.
    bool looks_back() const;
    bool coach_can_speak() const override { return person_chooses() || looks_back(); }
    void ask_for_hint();
    std::string hint_in_words() const;
    void put_advice(ui::Page& page, Rect card);

    void put_holes(ui::Page& page, const HoleRow& row, const TableView& seen);
    void put_dice_card(ui::Page& page, const EliminationLayout& places, const TableView& seen);
    void put_sum_card(ui::Page& page, Rect card, const TableView& seen);
    void put_play(ui::Page& page, Rect card, const TableView& seen);
    void put_side_card(ui::Page& page, Rect card, const TableView& seen);

    Game before_; ///< The game without its latest move.
    ui::Tween tumble_;
    ui::Tween drop_;
    std::optional<Ignored> ignored_;
    int ignored_clicks_ = 0;
};

} // namespace pegs::elimination
