#include "table/review/review.hpp"

#include "base/translate.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

namespace pegs {

void ReviewScene::compose(ui::Page& page) {
    const ui::Block tabs =
        ui::tabs({{"tab-lead", tr("The chart"), "people"}, {"tab-choices", tr("Luck and choices"), "hint"}},
                 shows_choices_ ? 1 : 0, [this](int tab) { shows_choices_ = tab == 1; });
    const ui::Block heading =
        screen_heading({{"back", tr("Back"), [this] { close(); }}, "back"}, tr("How the game went"), {},
                       ui::only_if(found_ != nullptr && found_->has_choices(), tabs));
    ui::Block body = progress(tr("Looking back over the game…"), work_.done());
    std::optional<Reviewed> game;
    if (found_ != nullptr) {
        game.emplace(Reviewed{match_, *found_, view_.look().progress_caption});
        body = shows_choices_ ? choices_.block(*game, view_.practice())
                              : ui::scroll("lead", lead_page(page, *game));
    }
    put_table(page);
    ui::put_screen(page, ui::column({heading, ui::card(body).grown()}, 12));
}

} // namespace pegs
