#pragma once

#include "games/elimination/store/past_games.hpp"
#include "games/elimination/view/parts.hpp"
#include "table/soundtrack.hpp"

namespace pegs::elimination {

/// Deals the costliest decisions of past games again, one at a time. It saves nothing.
class PracticeScene : public Overlay {
public:
    PracticeScene(ui::Stage& stage, Task<std::vector<Mistake>> search, Speaker speaker)
        : Overlay(stage, "practice"), search_(std::move(search)), speaker_(std::move(speaker)) {}

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    bool busy() const override { return mistakes_ == nullptr; }
    std::string position() const override;

private:
    /// One mistake's position, and the answer so far.
    struct Deal {
        Pegboard dealt;
        odds::EliminationOdds solver;
        Pegboard board = dealt;
        std::optional<bool> right; ///< Once it is answered.
        std::string nudge;
    };

    void update() override;
    void deal(int number);
    void peg(Deal& deal, int hole);
    void choose(Deal& deal, Dice dice);
    void judge(Deal& deal, bool right);
    static std::string task_of(const Deal& deal);
    std::string tally() const;
    void put_deal(ui::Page& page, Places& places, Deal& deal);
    ui::Block card_of(const ui::Page& page, Deal& deal);
    /// With no deal: the search, or that it found nothing, or how the round went.
    ui::Block interlude();

    Task<std::vector<Mistake>> search_;
    Speaker speaker_;
    const std::vector<Mistake>* mistakes_ = nullptr; ///< Taken between frames.
    int number_ = 0;
    std::optional<Deal> deal_;
    std::map<int, bool> first_answers_;
};

} // namespace pegs::elimination
