#pragma once

#include "rules/dice.hpp"
#include "table/dialog.hpp"

namespace pegs {

/// Asks which faces the players' own dice show. Any can be changed until the roll is confirmed.
class DicePad : public Dialog {
public:
    DicePad(ui::Stage& stage, std::string player, Dice dice, std::function<void(const Roll&)> done);

    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    void put_faces(ui::Page& page, int die, Rect box);
    void tap(int die, int face);
    void type_digit(int digit);
    bool complete() const;
    void confirm();

    std::string player_;
    Dice dice_;
    std::function<void(const Roll&)> done_;
    std::vector<int> faces_; ///< 0 for a die that has not been given.
    int next_die_ = 0;       ///< The one that a typed number is for.
    int open_die_ = -1;      ///< The one whose number may get a second digit, if any.
    bool typing_ = false;    ///< The faces are being typed, so Enter and Space are not for the focus.
};

} // namespace pegs
