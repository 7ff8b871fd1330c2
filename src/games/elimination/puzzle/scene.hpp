#pragma once

#include "games/elimination/puzzle/words.hpp"
#include "games/elimination/store/diary_file.hpp"
#include "games/elimination/view/parts.hpp"
#include "table/game_view.hpp"

namespace pegs::elimination {

/// The puzzle's table: one roll is in hand, and each hole that is pegged goes to it.
class PuzzleScene : public ui::Scene {
public:
    /// Opens today's, at the level that was left half done, or else the first that is not solved.
    PuzzleScene(ViewKit kit, DiaryFile& file);

    std::string name() const override { return "puzzle"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;
    bool busy() const override { return drop_.running(now()); }
    bool animated() const override { return busy() || celebration_.running(now()); }
    std::string position() const override;
    std::vector<ui::TraceLine> trace() const override;

private:
    std::optional<Day> day() const { return id_.first; }
    bool is_solved(const PuzzleId& id) const { return diary_.contains(id) && diary_.at(id).solved; }
    Streaks streaks() const { return streaks_in(diary_, today(), zone_now()); }
    /// The level to go on with on a day.
    Level level_due(Day day) const;
    void open(PuzzleId id);
    void open_next();
    void keep();

    void pick_roll(int roll);
    /// The next that is not made, going round.
    int roll_after(int roll) const;
    /// Pegs a hole, or takes its peg out.
    void touch(int hole);
    void clear();
    void ask_for_hint();
    void tell(std::string words);
    void explain();
    std::string title() const;
    std::string roll_in_words(int roll) const;

    ui::Block level_tabs();
    ui::Block slab(const ui::Page& page, bool inscribed);
    ui::Block roll_card(int roll);
    ui::Block help_and_buttons(const ui::Page& page);
    ui::Block ways_on();

    ViewKit kit_;
    DiaryFile& file_;
    Diary diary_;
    PuzzleId id_;
    Attempt attempt_;
    PuzzleBoard board_{{}};
    int in_hand_ = 0;
    std::optional<Step> hint_; ///< It stays until its step is taken, or something else is.
    std::string nudge_;
    int dropping_ = 0;
    ui::Tween drop_;
    ui::Tween celebration_;
};

/// A month at a time, with what is solved on each day.
void open_calendar(ui::Stage& stage, const Diary& diary, Day shown, std::function<void(Day)> pick);

} // namespace pegs::elimination
