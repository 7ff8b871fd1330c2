#include "scenes/setup/token_dialog.hpp"

#include "art/tokens.hpp"
#include "scenes/app.hpp"
#include "scenes/common/artwork.hpp"
#include "ui/choices.hpp"
#include "words/table.hpp"

namespace pegs::scenes {

using words::tr;

void TokenDialog::compose(ui::Page& page) {
    constexpr int columns = 4;
    ui::Rect room = ui::dialog(page, {680, 480});
    ui::label(page, tr("A token for {0}", words::player_name(seats_, seat_)), room.cut_top(48, 14),
              {ui::theme::display(28)});
    ui::Rect bottom = room.cut_bottom(ui::theme::finger, 18);
    for (int token = 0; token < art::token_count; ++token) {
        put_choice(
            page,
            room.row(token / columns, art::token_count / columns, 14).column(token % columns, columns, 14),
            token);
    }
    put_back_button(page, bottom.cut_right(150, 16));
    ui::paragraph(page, tr("Pick another player’s token, and the two of you swap."), bottom,
                  {ui::theme::body(15), ui::theme::soft_ink});
}

void TokenDialog::put_choice(ui::Page& page, ui::Rect box, int token) {
    using words::tr_later;
    constexpr std::array<const char*, art::token_count> names{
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

} // namespace pegs::scenes
