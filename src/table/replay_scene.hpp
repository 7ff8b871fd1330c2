#pragma once

#include "table/game_view.hpp"

namespace pegs {

/// A game's own table, with a recording in place of the players.
class ReplayScene : public ui::Scene {
public:
    /// The table does not get the kit's session, but one that saves nothing.
    ReplayScene(const GameView& view, const TableKit& kit, Worker& worker, Record record);

    std::string name() const override { return "replay"; }
    void compose(ui::Page& page) override { table_->compose(page); }
    bool key(const ui::KeyPressed& input) override;
    bool takes_left_and_right() const override { return true; }
    std::string position() const override { return table_->position(); }
    bool busy() const override { return !running_ && table_->playing_out(); }
    bool settled() const override { return running_ || table_->settled(); }
    bool animated() const override { return running_ || table_->animated(); }

private:
    void update() override;
    /// It has no aids, as nobody is there to count or to throw dice.
    Match up_to(int moves) const;
    ui::Block heading();

    int place() const { return count_of(seen_.match().moves()); }
    int length() const { return count_of(recorded_.moves()); }
    void show_next_move();
    void play_or_pause();
    /// These two also pause.
    void step_on();
    void seek(int moves);

    std::vector<Tool> tools();
    ui::Block transport();

    ui::Stage& stage_;
    Navigator& navigator_;
    Match recorded_;
    Timestamp time_;
    Session seen_; ///< Only as far as the watcher has got.
    std::unique_ptr<TableScene> table_;
    bool running_ = false;
    Seconds next_move_at_ = 0;
};

} // namespace pegs
