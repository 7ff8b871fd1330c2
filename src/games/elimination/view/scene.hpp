#pragma once

#include "games/elimination/odds/elimination_odds.hpp"
#include "games/elimination/view/layout.hpp"
#include "games/elimination/view/parts.hpp"
#include "rules/elimination/game.hpp"
#include "table/table_scene.hpp"

namespace pegs::elimination {

/// The Elimination table.
class EliminationScene : public TableScene {
public:
    /// Starts to look for the best of the earlier scores that a finished game is to be compared with.
    using FindBest = std::function<Task<std::optional<Score>>(const Record&)>;

    EliminationScene(const TableKit& kit, FindBest find_best)
        : TableScene(kit), before_(game()), find_best_(std::move(find_best)) {}

    bool busy() const override { return TableScene::busy() || (earlier_best_.started() && !new_best_); }

    bool key(const ui::KeyPressed& input) override;

    std::string position() const override;
    std::vector<ui::TraceLine> trace() const override;

private:
    /// A click on the pegboard that changed nothing. Hole 0 is no hole.
    struct Ignored {
        std::optional<Refusal> why; ///< Nothing if the peg was legal, and Guard declined it.
        int hole = 0;
    };

    /// The best pegs, or else the best number of dice, or neither.
    struct Hint {
        Holes pegs;
        int dice = 0;
    };

    const Game& game() const { return match().game().as<Game>(); }
    /// Null while the solver is at work.
    const odds::EliminationOdds* odds() const { return odds_in<Game, odds::EliminationOdds>(solver()); }

    void put_game(ui::Page& page) override;
    Seconds show(const AnyGame& before) override;
    void cut_short() override {
        tumble_ = drop_ = {};
        ignored_.reset();
        sum_up();
    }
    void update() override;
    /// Sets a lone player's game against par and their earlier ones, if it is over.
    void sum_up();
    std::optional<Score> par() const;
    Ending ending() const override;
    bool may_roll() const override;
    bool may_roll_one() const { return may_roll() && game().dice_on_offer().size() > 1; }
    void roll_one();
    void peg(int hole);
    /// Whether the owner of the board may take this peg out of it.
    bool comes_out(int hole) const;
    void take_out(int hole);
    const Pegboard& board() const { return game().board(); }
    /// The next player is asked for their own dice, so it is their fresh board that lies on the table.
    bool laid_afresh() const { return game().between_boards() && match().setup().own_dice && may_roll(); }
    Pegboard shown_board() const { return laid_afresh() ? game().next_board() : board(); }
    bool rolling() const { return tumble_.running(now()); }

    SeenGame view() const;

    Gauges gauges(Seconds at);
    bool person_chooses() const override;
    /// A person has pegged the whole roll, and has nothing to choose before the next.
    bool looks_back() const;
    bool coach_can_speak() const override { return person_chooses() || looks_back(); }
    void advice_asked() override { ignored_.reset(); }
    /// What the table is showing because a hint was asked for.
    Hint hint() const;
    std::string hint_in_words() const override;
    /// The decision that the coach speaks of, and the pegs that were played if it is over.
    std::pair<Pegboard, Holes> coached() const;
    std::string coach_in_words() const override;
    void announce_move();
    std::string board_in_words() const;
    ui::Block slab(const ui::Page& page, const ui::Block& words, bool numbered);
    ui::Block pad(const ui::Page& page, const ui::Block& scores = {});
    ui::Block roll_buttons(const SeenGame& seen);
    /// All that lies below the board.
    ui::Block cards(const ui::Page& page, const SeenGame& seen, const Gauges& readings, const Places& places,
                    bool with_pad);
    /// Its prompt has the buttons with it. A `tight` one has fewer words.
    SumParts sum_card(const ui::Page& page, const SeenGame& seen, bool tight);
    ui::Control scoresheet();
    /// In order of preference. None in a game of one board.
    ui::Blocks side_cards(const ui::Page& page, const SeenGame& seen, const Gauges& readings);

    Game before_; ///< The game without its latest move.
    FindBest find_best_;
    mutable std::optional<std::optional<Score>> par_; ///< Found when it is first wanted.
    Task<std::optional<Score>> earlier_best_;
    std::optional<bool> new_best_; ///< Taken between frames, so that `busy` speaks of what is on screen.
    ui::Tween tumble_;
    ui::Tween drop_;
    std::optional<Ignored> ignored_; ///< The latest since the last move.
    std::size_t ignored_clicks_ = 0;
};

} // namespace pegs::elimination
