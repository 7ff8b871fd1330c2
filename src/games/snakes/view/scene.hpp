#pragma once

#include "games/snakes/view/counting.hpp"
#include "games/snakes/view/layout.hpp"
#include "games/snakes/view/offers.hpp"
#include "games/snakes/view/story_view.hpp"
#include "table/table_scene.hpp"

namespace pegs::snakes {

/// The Snakes and Ladders table. scene.cpp takes its input, scene_view.cpp composes it, and
/// scene_odds.cpp asks the solver.
class SnakesScene : public TableScene<Game> {
public:
    SnakesScene(App& app, Match<Game>& match);

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    void stray_click(Point at, Size page) override;
    bool busy() const override {
        return TableScene::busy() || (count_along_ && count_along_->running(now()));
    }

protected:
    SnakesLayout layout(Size page) const;

private:
    /// What the table waits for.
    enum class Phase { animation, roll, choice, count, nothing };

    Seconds show(const Event& event, const Game& before) override;
    void cut_short() override { timeline_ = {}; }
    bool move_waits() const override { return uncounted_.has_value(); }
    bool may_roll() const override { return phase() == Phase::roll && TableScene::may_roll(); }
    Phase phase() const;
    /// The position that the player has seen so far.
    const Game& shown() const { return playing_out() || move_waits() ? before_ : game(); }
    const Seat& seat(int player) const { return match().setup().seats[player]; }
    bool counts_alone(int player) const;
    bool needs_counting(const Event& event) const;
    Seconds plan(const Event& event, Prelude prelude);
    /// The walks whose landings are right answers to a count.
    std::vector<Walk> answers() const;
    void answer(int square);
    void count_towards(int square, const std::vector<Walk>& walks);
    /// What can be picked without counting.
    Offers offers();

    Gauges gauges(Seconds at);
    /// Some person at this table will have choices to make.
    bool has_advice() const;
    bool person_chooses() const override;
    std::optional<Walk> hint() const;
    /// Returns what is left for the dice.
    Rect put_advice_buttons(ui::Page& page, Rect tray);

    bool rolls_again() const;
    std::string badge() const;
    Story story(const std::vector<std::string>& names) const;
    void put_standings(ui::Page& page, const SnakesLayout& places);
    void put_turn(ui::Page& page, const SnakesLayout& places);
    void put_roll_button(ui::Page& page, Rect box, const std::string& name);
    void put_board(ui::Page& page, Rect box);

    BoardView board_;
    Game before_;
    Timeline timeline_;
    std::optional<Event> uncounted_; ///< Made already, but not shown until the player has counted it out.
    FingerCount finger_;
    std::optional<CountAlong> count_along_;
};

} // namespace pegs::snakes
