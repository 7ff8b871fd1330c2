#pragma once

#include "engine/game_info.hpp"
#include "table/dialog.hpp"

namespace pegs {

/// Shows and copies the seed of a game, and takes one for the next.
class SeedDialog : public Dialog {
public:
    SeedDialog(ui::Stage& stage, const Match& match, std::optional<Seed>& next_seed);

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    void put_current(ui::Page& page, Rect box);
    void put_next(ui::Page& page, Rect room);
    void put_pad(ui::Page& page, Rect room);
    void add_digit(char digit);
    void rub_out();

    const Match& match_;
    std::optional<Seed>& next_seed_;
    std::string typed_;
    bool copied_ = false;
};

} // namespace pegs
