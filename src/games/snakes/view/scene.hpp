#pragma once

#include "games/snakes/odds/snakes_odds.hpp"
#include "games/snakes/view/parts.hpp"
#include "table/table_scene.hpp"

namespace pegs::snakes {

/// The Snakes and Ladders table.
class SnakesScene : public TableScene {
public:
    explicit SnakesScene(const TableKit& kit);

    bool key(const ui::KeyPressed& input) override;
    void stray_click(Point at, Size page) override;
    bool busy() const override {
        return TableScene::busy() || (count_along_ && count_along_->running(now()));
    }

    std::string position() const override;
    std::vector<ui::TraceLine> trace() const override;
    Rect roll_box(Size page) const override { return layout(page).roll; }

private:
    /// What the table waits for.
    enum class Phase { animation, roll, choice, count, nothing };

    const Game& game() const { return match().game().as<Game>(); }
    const Event* last_event() const { return match().last_event<Event>(); }
    /// Null while the solver is at work.
    const odds::SnakesOdds* odds() const { return odds_in<Game, odds::SnakesOdds>(solver()); }
    SnakesLayout layout(Size page) const;
    void put_game(ui::Page& page) override;
    Seconds show(const AnyGame& before) override;
    void cut_short() override { timeline_ = {}; }
    /// The latest move is not shown until the player has counted it out.
    bool move_waits() const { return session().count_is_owed(); }
    bool may_roll() const override { return phase() == Phase::roll && TableScene::may_roll(); }
    Phase phase() const;
    /// The position that the player has seen so far.
    const Game& shown() const { return playing_out() || move_waits() ? before_ : game(); }
    const Seat& seat(int player) const { return nth(match().setup().seats, player); }
    bool counts_alone(int player) const;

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
    std::string hint_in_words() const override;
    /// The latest move, as far as the player may know it.
    std::string move_in_words() const;
    /// Returns what is left for the dice.
    Rect put_advice_buttons(ui::Page& page, Rect tray);

    bool rolls_again() const { return phase() == Phase::roll && game().earlier_rolls() > 0; }
    std::string badge() const;
    Story story(const std::vector<std::string>& names) const;
    void put_standings(ui::Page& page, const SnakesLayout& places);
    void put_turn(ui::Page& page, const SnakesLayout& places);
    void put_roll_button(ui::Page& page, Rect box, const std::string& name);
    void put_board(ui::Page& page, Rect box);

    BoardView board_;
    Game before_;
    Timeline timeline_;
    FingerCount finger_;
    std::optional<CountAlong> count_along_;
};

} // namespace pegs::snakes
