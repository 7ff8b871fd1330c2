#include "shell/setup/token_dialog.hpp"

#include "engine/words/players.hpp"
#include "shell/app.hpp"
#include "table/art/pieces.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

namespace pegs {

void TokenDialog::compose(ui::Page& page) {
    constexpr int columns = 4;
    Rect room = ui::dialog(page, {680, 480});
    ui::label(page, tr("A token for {0}", words::player_name(seats_, seat_)), room.cut_top(48, 14),
              {ui::theme::display(28)});
    Rect bottom = room.cut_bottom(ui::theme::finger, 18);
    for (int token = 0; token < draw::token_count; ++token) {
        put_choice(
            page,
            room.row(token / columns, draw::token_count / columns, 14).column(token % columns, columns, 14),
            token);
    }
    put_back_button(page, bottom.cut_right(150, 16));
    ui::paragraph(page, tr("Pick another player’s token, and the two of you swap."), bottom,
                  {ui::theme::body(15), ui::theme::soft_ink});
}

void TokenDialog::put_choice(ui::Page& page, Rect box, int token) {
    constexpr std::array<const char*, draw::token_count> names{
        tr_later("Heart"),    tr_later("Star"), tr_later("Circle"), tr_later("Square"),
        tr_later("Triangle"), tr_later("Moon"), tr_later("Flower"), tr_later("Diamond")};
    const int owner = static_cast<int>(std::ranges::find(seats_, token, &Seat::token) - seats_.begin());
    ui::tile(page,
             {.id = fmt::format("pick-{}", token + 1),
              .label = tr(names.at(token)),
              .box = box,
              .press =
                  [this, token] {
                      pick_(token);
                      close();
                  },
              .preferred = owner == seat_},
             owner == seat_);
    put_token(page, token, {box.centre().x, box.y + 90}, 1.6);
    if (owner < std::ssize(seats_)) {
        ui::label(page, words::player_name(seats_, owner), box.inset(8).cut_bottom(28),
                  {ui::theme::bold(15), ui::theme::ink, ui::Align::centre});
    }
}

} // namespace pegs
