#include "shell/screens.hpp"

#include "base/translate.hpp"

namespace pegs {

void SetsDialog::compose(ui::Page& page) {
    const auto choice = [&](const draw::Set& set) {
        const auto pick = [this, &set] {
            settings_.prefer(&store::Preferences::set, std::string(set.id));
            close();
        };
        const ui::Block table =
            ui::figure(draw::backdrop_tile, 0.22, [this, &set](ui::Page& on, Point centre, double scale) {
                const Rect box =
                    Rect::around(centre, draw::backdrop_tile.w * scale, draw::backdrop_tile.h * scale);
                on.draw(ui::Image{set.backdrop, box});
                for (int game = 0; game < count_of(views_); ++game) {
                    illustration(nth(views_, game)->look(), 0, &set)
                        .put(on, box.inset(0, 8 * scale).row(game, count_of(views_)));
                }
            });
        const bool chosen = &set == &set_in(page.comfort());
        return ui::tile(
            {fmt::format("set-{}", set.id), tr(set.name), pick, true, chosen},
            ui::column({table.grown(), ui::text(tr(set.name), ui::centred(theme::display(24)))}, 6), chosen);
    };
    ui::put_dialog(page, {1100}, title(tr("Pick a set")),
                   ui::grid(mapped(draw::sets(), choice), 14, page.upright() ? 1 : count_of(draw::sets())),
                   ui::row({ui::spring(), back_button()}));
}

} // namespace pegs
