#pragma once

#include "scenes/common/game_scene.hpp"
#include "scenes/snakes/board_view.hpp"
#include "scenes/snakes/layout.hpp"

namespace pegs::scenes {

/// The Snakes and Ladders table.
class SnakesScene : public GameScene<snakes::Game> {
public:
    SnakesScene(App& app, Match<snakes::Game>& match);

    void compose(ui::Page& page) override;
    void stray_click(ui::Point at, ui::Size page) override;

private:
    ui::Seconds show(const Event& event, const snakes::Game& before) override;
    bool may_roll() const override { return !playing_out() && GameScene::may_roll(); }
    /// The position that the player has seen so far.
    const snakes::Game& shown() const { return playing_out() ? before_ : game(); }
    bool rolls_again() const;
    SnakesLayout layout(ui::Size page) const;

    void put_board(ui::Page& page, ui::Rect box);
    void put_story(ui::Page& page, ui::Rect box) const;
    void put_winner(ui::Page& page, const SnakesLayout& layout);

    BoardView board_;
    snakes::Game before_;
    Timeline timeline_;
};

} // namespace pegs::scenes
