#pragma once

#include "scenes/common/game_scene.hpp"
#include "scenes/snakes/counting.hpp"
#include "scenes/snakes/layout.hpp"
#include "scenes/snakes/offers.hpp"
#include "scenes/snakes/story_view.hpp"

namespace pegs::scenes {

/// The Snakes and Ladders table. scene.cpp takes its input, scene_view.cpp composes it, and
/// scene_odds.cpp asks the solver.
class SnakesScene : public GameScene<snakes::Game> {
public:
    SnakesScene(App& app, Match<snakes::Game>& match);

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void stray_click(ui::Point at, ui::Size page) override;
    bool busy() const override { return GameScene::busy() || (count_along_ && count_along_->running(now())); }

protected:
    SnakesLayout layout(ui::Size page) const;

private:
    /// What the table waits for.
    enum class Phase { animation, roll, choice, count, nothing };

    ui::Seconds show(const Event& event, const snakes::Game& before) override;
    void cut_short() override { timeline_ = {}; }
    bool move_waits() const override { return uncounted_.has_value(); }
    bool may_roll() const override { return phase() == Phase::roll && GameScene::may_roll(); }
    Phase phase() const;
    /// The position that the player has seen so far.
    const snakes::Game& shown() const { return playing_out() || move_waits() ? before_ : game(); }
    const Seat& seat(int player) const { return match().setup().seats[player]; }
    bool counts_alone(int player) const;
    bool needs_counting(const Event& event) const;
    ui::Seconds plan(const Event& event, Prelude prelude);
    /// The walks whose landings are right answers to a count.
    std::vector<snakes::Walk> answers() const;
    void answer(int square);
    void count_towards(int square, const std::vector<snakes::Walk>& walks);
    /// What can be picked without counting.
    Offers offers();

    Gauges gauges(ui::Seconds at);
    /// Some person at this table will have choices to make.
    bool has_advice() const;
    bool person_chooses() const override;
    std::optional<snakes::Walk> hint() const;
    /// Returns what is left for the dice.
    ui::Rect put_advice_buttons(ui::Page& page, ui::Rect tray);

    bool rolls_again() const;
    std::string badge() const;
    Story story(const std::vector<std::string>& names) const;
    void put_standings(ui::Page& page, const SnakesLayout& places);
    void put_turn(ui::Page& page, const SnakesLayout& places);
    void put_roll_button(ui::Page& page, ui::Rect box, const std::string& name);
    void put_board(ui::Page& page, ui::Rect box);

    BoardView board_;
    snakes::Game before_;
    Timeline timeline_;
    std::optional<Event> uncounted_; ///< Made already, but not shown until the player has counted it out.
    FingerCount finger_;
    std::optional<CountAlong> count_along_;
};

} // namespace pegs::scenes
