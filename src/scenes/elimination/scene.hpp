#pragma once

#include "match/match.hpp"
#include "rules/elimination/game.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/elimination/layout.hpp"
#include "scenes/elimination/table_view.hpp"

namespace pegs::scenes {

/// The Elimination table.
class EliminationScene : public GameScene<elimination::Game> {
public:
    /// A click on the pegboard that changed nothing. Hole 0 is no hole.
    struct Ignored {
        Refusal why;
        int hole = 0;
    };

    EliminationScene(App& app, Match<elimination::Game>& match);

    /// The latest since the last move, and how many there have been in all.
    const std::optional<Ignored>& ignored() const { return ignored_; }
    int ignored_clicks() const { return ignored_clicks_; }

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void stray_click(ui::Point at, ui::Size page) override;

private:
    ui::Seconds show(const Event& event, const elimination::Game& before) override;
    bool may_roll() const override { return !rolling() && GameScene::may_roll(); }
    bool may_roll_one() const { return may_roll() && game().dice_on_offer().size() > 1; }
    void roll_one();
    void peg(int hole);
    const elimination::Pegboard& board() const { return game().board(); }
    bool rolling() const { return tumble_.running(now()); }
    EliminationLayout layout(ui::Size page) const;

    TableView view() const;

    void put_holes(ui::Page& page, const HoleRow& row, const TableView& seen);
    void put_dice_card(ui::Page& page, const EliminationLayout& places, const TableView& seen);
    void put_sum_card(ui::Page& page, ui::Rect card, const TableView& seen);
    void put_side_card(ui::Page& page, ui::Rect card, const TableView& seen);

    elimination::Game before_; ///< The game without its latest move.
    ui::Tween tumble_;
    ui::Tween drop_;
    std::optional<Ignored> ignored_;
    int ignored_clicks_ = 0;
};

} // namespace pegs::scenes
