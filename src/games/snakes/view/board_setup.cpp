#include "base/translate.hpp"
#include "games/snakes/view/board_view.hpp"
#include "games/snakes/view/library.hpp"
#include "table/dialog.hpp"
#include "table/folder_browser.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

class BoardSetup final : public SetupPart {
public:
    BoardSetup(ui::Stage& stage, const BoardLibrary& library)
        : stage_(stage), offers_(library.offers({library.chosen()})), thumbnails_(offers_.size()),
          first_chosen_(place_of(offers_, std::optional(library.chosen()), &BoardOffer::board)) {}

    ui::Block preview(const Setup& setup) override {
        return info().why_too_large(setup.rules) ? ui::spring()
                                                 : preview_.block(setup.rules.as<Rules>(), {50, 300});
    }

    std::optional<ui::Option> tab() const override { return ui::Option{"tab-board", tr("Board"), "board"}; }

    ui::Block tab_page(const Editable<AnyRules>& rules) override {
        const auto card = [&](int item) {
            const ui::Block block = nth(offers_, item).board ? board_card(item, rules) : refused_card(item);
            return item == first_chosen_ ? ui::sought("board", block) : block;
        };
        const ui::Block more = stage_.browser()
                                   ? ui::button(file_picker(*stage_.browser()), {.icon = "folder"})
                                   : ui::text(tr("To add a board of your own, drop its file on this window."),
                                              ui::centred(theme::body(15), theme::soft_ink));
        return ui::column(
            {ui::grid(tabulated(count_of(offers_), card), 12, offers_.size() == 4 ? 2 : 3).grown(), more},
            10);
    }

private:
    ui::Block board_card(int item, const Editable<AnyRules>& rules) {
        const BoardOffer& offer = nth(offers_, item);
        const auto choose = [this, &offer](AnyRules& next) {
            next.as<Rules>().board = *offer.board;
            pass_on_warnings(stage_, offer.warnings);
        };
        return ui::tile({fmt::format("board-{}", item + 1), offer.name, rules.edit(choose)},
                        offer_face(offer, nth(thumbnails_, item)),
                        offer.board == rules.value.as<Rules>().board);
    }

    /// It gives the reason in full, however long that is.
    ui::Block refused_card(int item) {
        const BoardOffer& offer = nth(offers_, item);
        return ui::tile(ui::described({fmt::format("refused-{}", item + 1), tr("Why not?"),
                                       [this, &offer] { refuse_board(stage_, offer.refusal); }},
                                      offer.name),
                        offer_face(offer, nth(thumbnails_, item)));
    }

    ui::Stage& stage_;
    std::vector<BoardOffer> offers_;
    std::vector<Thumbnail> thumbnails_;
    int first_chosen_;
    Thumbnail preview_;
};

} // namespace

ui::Block offer_face(const BoardOffer& offer, Thumbnail& thumbnail) {
    if (!offer.board) {
        return ui::column({ui::icon("warning", 36, theme::red),
                           ui::text(offer.cause(), ui::centred(theme::body(15)))},
                          6)
            .middle()
            .sized({120});
    }
    const ui::Block name = ui::row({ui::only_if(!offer.warnings.empty(), ui::icon("warning", 20, theme::ink)),
                                    ui::text(offer.name, ui::centred(theme::display(19))).grown()},
                                   6);
    const ui::Block words =
        ui::column({name, ui::text(tr_n("{0} square", "{0} squares", offer.board->squares()),
                                   ui::centred(theme::body(15), theme::soft_ink))});
    return ui::column({thumbnail.block({*offer.board}, {110, 140}).grown(), words}, 6);
}

std::unique_ptr<SetupPart> board_setup(ui::Stage& stage, const BoardLibrary& library) {
    return std::make_unique<BoardSetup>(stage, library);
}

} // namespace pegs::snakes
