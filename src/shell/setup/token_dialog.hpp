#pragma once

#include "engine/setup.hpp"
#include "table/dialog.hpp"

namespace pegs {

/// All the tokens, for one seat to pick from.
class TokenDialog : public Dialog {
public:
    TokenDialog(App& app, std::vector<Seat> seats, int seat, std::function<void(int token)> pick)
        : Dialog(app, "tokens"), seats_(std::move(seats)), seat_(seat), pick_(std::move(pick)) {}

    void compose(ui::Page& page) override;

private:
    void put_choice(ui::Page& page, Rect box, int token);

    std::vector<Seat> seats_;
    int seat_;
    std::function<void(int)> pick_;
};

} // namespace pegs
