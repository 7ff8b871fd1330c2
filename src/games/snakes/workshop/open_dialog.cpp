#include "games/snakes/workshop/dialogs.hpp"

#include "games/snakes/workshop/blank_tab.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "table/folder_browser.hpp"
#include "ui/choices.hpp"

namespace pegs::snakes {
namespace {

/// Where a board for the workshop comes from, and where the saved ones are looked after.
class OpenBoardDialog : public Dialog {
public:
    OpenBoardDialog(ui::Stage& stage, BoardLibrary& library, OnPick on_pick, OnBoardChange on_change)
        : Dialog(stage, "shelf"), library_(library), on_pick_(std::move(on_pick)),
          on_change_(std::move(on_change)), browser_(library.saved().folder()),
          take_drop_(std::make_shared<BoardLibrary::Taker>([this](const Board& board) {
              if (tab_ == Tab::file) {
                  take({.board = board});
              } else {
                  tab_ = Tab::own;
                  restock(board);
              }
          })) {
        library.send_dropped_to(take_drop_);
        restock();
    }

    void compose(ui::Page& page) override {
        const ui::Block tabs =
            ui::tabs({{"shelf-blank", tr("Blank"), "plus"},
                      {"shelf-built-in", tr("Built in"), "board"},
                      {"shelf-own", tr("My boards"), "person"},
                      {"shelf-file", tr("From a file"), "folder"}},
                     static_cast<int>(tab_), [this](int place) { tab_ = static_cast<Tab>(place); });
        const ui::Block dropping =
            ui::only_if(tab_ >= Tab::own,
                        ui::text(tr("You can also drop a board's file on this window."), ui::small_print));
        ui::put_dialog(page, {924, page.upright() ? 960.0 : 684.0},
                       ui::column({title(tr("Choose a board to work on")), tabs}, 8), open_tab(),
                       ui::flow({back_button(), dropping.grown()}, 18));
    }

private:
    enum class Tab { blank, built_in, own, file };

    struct Card {
        BoardOffer offer;
        Thumbnail thumbnail;
    };

    /// Reads the boards again, and scrolls to `wanted`.
    void restock(const std::optional<Board>& wanted = {}) {
        built_in_.clear();
        own_.clear();
        sought_ = -1;
        ++stockings_;
        for (BoardOffer& offer : library_.offers()) {
            const bool is_built_in = built_in_.size() < snakes::built_in_boards().size();
            if (!is_built_in && wanted && offer.board == wanted) {
                sought_ = count_of(own_);
            }
            (is_built_in ? built_in_ : own_).push_back({.offer = std::move(offer)});
        }
    }

    ui::Block open_tab() {
        if (tab_ == Tab::blank) {
            return blank_.block([this](const Board& board) { take({.board = board}); });
        }
        if (tab_ != Tab::file) {
            return tab_ == Tab::own ? shelf("own", own_) : shelf("built in", built_in_);
        }
        if (!stage().browser()) {
            return browser_.block(
                [this](const std::filesystem::path& file) { take(offer_from_file({file})); });
        }
        const ui::Block picker = ui::column(
            {ui::icon("sheet", 72, theme::cream),
             ui::text(tr("A board's file can be the game's own, a spreadsheet's CSV or a plain list."),
                      ui::centred(theme::body(20), theme::cream)),
             ui::button(file_picker(*stage().browser()), {ui::ButtonKind::main, "folder", 24}).centre()},
            14);
        return ui::scroll("picker", on_felt(picker.middle().at_most({560, ui::unlimited}), Felt::first));
    }

    ui::Block shelf(const std::string& key, std::vector<Card>& cards) {
        if (cards.empty()) {
            return ui::scroll(key, empty_page(ui::icon("board", 72, theme::cream), "",
                                              tr("The boards that you save will be here.")));
        }
        const auto block_of = [&](int item) {
            Card& card = nth(cards, item);
            const BoardOffer& offer = card.offer;
            const std::string id = fmt::format("board-{}", item + 1);
            const ui::Block block = ui::column(
                {ui::tile({id, offer.name, [this, offer] { take(offer); }}, offer_face(offer, card.thumbnail))
                     .grown(),
                 offer.board && !offer.file.empty() ? tools(id, {offer.file, *offer.board}) : ui::Block()},
                6);
            return item == sought_ && &cards == &own_ ? ui::sought(std::to_string(stockings_), block) : block;
        };
        return ui::scroll(key, ui::grid(tabulated(count_of(cards), block_of), 14, 4));
    }

    ui::Block tools(const std::string& id, const SavedBoard& saved) {
        const OnSaved show = [this](const SavedBoard& changed) { restock(changed.board); };
        const OnSaved renamed = [this, saved](const SavedBoard& now) {
            on_change_(saved, now);
            restock(now.board);
        };
        const auto deleted = [this, saved] {
            if (!is_there(saved.file)) {
                on_change_(saved, std::nullopt);
            }
            restock();
        };
        return ui::panes(
            {ui::icon_button({id + "-rename", tr("Rename"),
                              [=, this] { ask_to_rename(stage(), library_, saved, renamed); }},
                             "label")
                 .grown(),
             ui::icon_button({id + "-copy", tr("Make a copy"),
                              [=, this] { duplicate_board(stage(), library_, saved.board, show); }},
                             "copy")
                 .grown(),
             ui::icon_button({id + "-delete", tr("Delete"),
                              [=, this] { ask_to_delete(stage(), library_, saved, deleted); }},
                             "bin")
                 .grown()},
            6);
    }

    void take(const BoardOffer& offer) {
        if (!offer.board) {
            refuse_board(stage(), offer.refusal);
            return;
        }
        WorkshopBoard picked{*offer.board, std::nullopt};
        if (!offer.file.empty()) {
            picked.origin = SavedBoard{offer.file, *offer.board};
        }
        close();
        on_pick_(picked);
        pass_on_warnings(stage(), offer.warnings);
    }

    BoardLibrary& library_;
    OnPick on_pick_;
    OnBoardChange on_change_;
    Tab tab_ = Tab::blank;
    BlankTab blank_;
    std::vector<Card> built_in_;
    std::vector<Card> own_;
    int sought_ = -1;
    int stockings_ = 0;
    FolderBrowser browser_;
    std::shared_ptr<BoardLibrary::Taker> take_drop_;
};

} // namespace

void open_board_chooser(ui::Stage& stage, BoardLibrary& library, OnPick on_pick, OnBoardChange on_change) {
    open_dialog<OpenBoardDialog>(stage, library, std::move(on_pick), std::move(on_change));
}

} // namespace pegs::snakes
