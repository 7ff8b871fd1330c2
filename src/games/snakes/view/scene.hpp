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
    bool busy() const override {
        return TableScene::busy() || (count_along_ && count_along_->running(now()));
    }

    std::string position() const override;
    std::vector<ui::TraceLine> trace() const override;

private:
    /// What the table waits for.
    enum class Phase { animation, roll, choice, count, nothing };

    const Game& game() const { return match().game().as<Game>(); }
    const Event* last_event() const { return match().last_event<Event>(); }
    /// Null while the solver is at work.
    const odds::SnakesOdds* odds() const { return odds_in<Game, odds::SnakesOdds>(solver()); }
    void put_game(ui::Page& page) override;
    Seconds show(const AnyGame& before) override;
    void cut_short() override;
    Ending ending() const override;
    /// The latest move is not shown until the player has counted it out.
    bool move_waits() const { return session().count_is_owed(); }
    bool may_roll() const override { return phase() == Phase::roll && TableScene::may_roll(); }
    Phase phase() const;
    /// The position that the player has seen so far.
    const Game& shown() const { return playing_out() || move_waits() ? before_ : game(); }
    const Seat& seat(int player) const { return nth(match().setup().seats, player); }
    bool counts_alone(int player) const { return seat(player).aids.count_yourself; }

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
    bool rolls_again() const { return phase() == Phase::roll && game().earlier_rolls() > 0; }
    std::string badge() const;
    Story story(const std::vector<std::string>& names) const;
    ui::Block standings(const Gauges& readings, Detail detail) const;
    /// The dice and the story, side by side if it must be `low`.
    ui::Block turn(const ui::Page& page, const Story& told, bool low);
    /// What is to be pressed next.
    ui::Block actions(const std::string& name);
    ui::Block roll_button(const std::string& name);
    bool asks_for_faces() const;
    ui::Block card(const ui::Page& page, Size room, bool with_pad);
    /// How a character takes the latest move, or else waits for its own.
    Stance stance(const ui::Page& page, int player) const;
    void put_board(ui::Page& page, Rect box);

    BoardView board_;
    Game before_;
    Timeline timeline_;
    FingerCount finger_;
    std::optional<CountAlong> count_along_;
};

} // namespace pegs::snakes
