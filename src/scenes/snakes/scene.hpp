#pragma once

#include "scenes/common/game_scene.hpp"
#include "scenes/snakes/board_view.hpp"
#include "scenes/snakes/layout.hpp"

namespace pegs::scenes {

/// The Snakes and Ladders table.
class SnakesScene : public GameScene {
public:
    SnakesScene(App& app, Match<snakes::Game>& match);

    const Match<snakes::Game>& match() const { return match_; }

    void compose(ui::Page& page) override;
    void stray_click(ui::Point at, ui::Size page) override;
    bool busy() const override { return now() < timeline_.end(); }

private:
    void roll() override;
    bool may_roll() const { return !busy() && !match_.game().dice_on_offer().empty(); }
    /// The position that the player has seen so far.
    const snakes::Game& shown() const { return busy() ? before_ : match_.game(); }
    bool rolls_again() const;
    std::string name_of(int player) const;
    SnakesLayout layout(ui::Size page) const;

    void put_board(ui::Page& page, ui::Rect box);
    void put_story(ui::Page& page, ui::Rect box) const;
    void put_winner(ui::Page& page, const SnakesLayout& layout);

    Match<snakes::Game>& match_;
    BoardView board_;
    snakes::Game before_;
    Timeline timeline_;
};

} // namespace pegs::scenes
