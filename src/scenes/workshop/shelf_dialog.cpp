#include "scenes/workshop/shelf_dialog.hpp"

#include "scenes/app.hpp"
#include "scenes/common/board_offers.hpp"
#include "scenes/dialogs/dialog.hpp"
#include "scenes/dialogs/message.hpp"
#include "scenes/workshop/blank_tab.hpp"
#include "scenes/workshop/folder_browser.hpp"
#include "scenes/workshop/shelf_actions.hpp"
#include "ui/choices.hpp"
#include "words/house_rules.hpp"

namespace pegs::scenes {
namespace {

using words::tr;

constexpr int shelf_cards_across = 2;

/// Where a board for the workshop comes from, and where the saved ones are looked after.
class ShelfDialog : public Dialog {
public:
    ShelfDialog(App& app, OnPick on_pick, OnShelfChange on_change);

    void compose(ui::Page& page) override;
    void scroll(int lines, ui::Point at, ui::Size page) override;

private:
    enum class Tab { blank, built_in, own, file };

    struct Card {
        BoardOffer offer;
        Thumbnail thumbnail;
    };

    /// Reads the boards again, and turns to the page that has `wanted`.
    void restock(const std::optional<snakes::Board>& wanted = {});
    void put_cards(ui::Page& page, ui::Rect room, ui::Rect pager, std::vector<Card>& cards, Paging& paging);
    void put_card(ui::Page& page, ui::Rect box, const std::string& id, Card& card);
    void put_tools(ui::Page& page, ui::Rect box, const std::string& id, const storage::Origin& saved);
    void take(const BoardOffer& offer);

    OnPick on_pick_;
    OnShelfChange on_change_;
    Tab tab_ = Tab::blank;
    BlankTab blank_;
    std::vector<Card> built_in_;
    std::vector<Card> own_;
    Paging built_in_pages_;
    Paging own_pages_;
    FolderBrowser browser_;
    std::shared_ptr<DroppedBoards::Taker> take_drop_;
};

ShelfDialog::ShelfDialog(App& app, OnPick on_pick, OnShelfChange on_change)
    : Dialog(app, "shelf"), on_pick_(std::move(on_pick)), on_change_(std::move(on_change)),
      browser_(app.folder().boards_folder()),
      take_drop_(std::make_shared<DroppedBoards::Taker>([this](const snakes::Board& board) {
          tab_ = Tab::own;
          restock(board);
      })) {
    app.dropped_boards().send_to(take_drop_);
    restock();
}

void ShelfDialog::restock(const std::optional<snakes::Board>& wanted) {
    built_in_.clear();
    own_.clear();
    for (BoardOffer& offer : board_offers(app().folder(), app().dropped_boards().all())) {
        const bool is_built_in = built_in_.size() < snakes::built_in_boards().size();
        if (!is_built_in && wanted && offer.board == wanted) {
            own_pages_.reveal(static_cast<int>(own_.size()) / shelf_cards_across);
        }
        (is_built_in ? built_in_ : own_).push_back({.offer = std::move(offer)});
    }
}

void ShelfDialog::compose(ui::Page& page) {
    ui::Rect room = ui::dialog(page, {924, 684});
    ui::label(page, tr("Choose a board to work on"), room.cut_top(40, 8), {ui::theme::display(30)});
    ui::tabs(page, room.cut_top(56, 16),
             {{"shelf-blank", tr("Blank"), "plus"},
              {"shelf-built-in", tr("Built in"), "board"},
              {"shelf-own", tr("My boards"), "person"},
              {"shelf-file", tr("From a file"), "folder"}},
             static_cast<int>(tab_), [this](int place) { tab_ = static_cast<Tab>(place); });
    ui::Rect footer = room.cut_bottom(ui::theme::finger, 2);
    const ui::Rect back = footer.cut_left(150, 18);
    const ui::Rect pager = footer.cut_right(240, 12);
    if (tab_ == Tab::blank) {
        room.h -= 14;
        blank_.put(page, room, [this](const snakes::Board& board) { take({.board = board}); });
    } else if (tab_ == Tab::built_in) {
        put_cards(page, room, pager, built_in_, built_in_pages_);
    } else {
        ui::paragraph(page, tr("You can also drop a board's file on this window."), footer,
                      {ui::theme::body(), ui::theme::soft_ink});
        if (tab_ == Tab::own) {
            put_cards(page, room, pager, own_, own_pages_);
        } else {
            browser_.put(page, room, pager,
                         [this](const std::filesystem::path& file) { take(offer_from_file(file)); });
        }
    }
    put_back_button(page, back);
}

void ShelfDialog::put_cards(ui::Page& page, ui::Rect room, ui::Rect pager, std::vector<Card>& cards,
                            Paging& paging) {
    if (cards.empty()) {
        ui::paragraph(page, tr("The boards that you save will be here."), room,
                      {ui::theme::body(20), ui::theme::soft_ink, ui::Align::centre});
    }
    const int count = static_cast<int>(cards.size());
    paging.put_grid(page, room, pager, count, shelf_cards_across, 210, {18, 14},
                    [&](int item, ui::Rect cell) {
                        put_card(page, cell, fmt::format("board-{}", item + 1), cards[item]);
                    });
}

void ShelfDialog::put_card(ui::Page& page, ui::Rect box, const std::string& id, Card& card) {
    const BoardOffer& offer = card.offer;
    const bool is_saved = offer.board && !offer.file.empty();
    const ui::Rect tools = is_saved ? box.cut_right(ui::theme::finger, 8) : ui::Rect{};
    ui::tile(page, {id, offer.name, box, [this, offer] { take(offer); }});
    ui::Rect room = box.inset(12, 14).moved(0, -2);
    if (!offer.board) {
        ui::icon(page, "warning", room.cut_left(56, 8).centre(), 36, ui::theme::red);
        ui::paragraph(page, offer.refusal, room, {ui::theme::body()});
        return;
    }
    card.thumbnail.put(page, room.cut_left(room.h, 14), *offer.board);
    ui::label(page, words::tr_n("{0} square", "{0} squares", offer.board->squares()), room.cut_bottom(28, 4),
              {ui::theme::body(), ui::theme::soft_ink});
    ui::paragraph(page, offer.name, room, {ui::theme::display(22)}, ui::Hang::top);
    if (is_saved) {
        put_tools(page, tools, id, {offer.file, *offer.board});
    }
}

void ShelfDialog::put_tools(ui::Page& page, ui::Rect box, const std::string& id,
                            const storage::Origin& saved) {
    const OnSaved show = [this](const storage::Origin& changed) { restock(changed.board); };
    const OnSaved renamed = [this, saved](const storage::Origin& now) {
        on_change_(saved, now);
        restock(now.board);
    };
    const auto deleted = [this, saved] {
        std::error_code unknown;
        if (!std::filesystem::exists(saved.file, unknown)) {
            on_change_(saved, std::nullopt);
        }
        restock();
    };
    ui::button(
        page,
        {id + "-rename", tr("Rename"), box.row(0, 3, 8), [=, this] { ask_to_rename(app(), saved, renamed); }},
        {.icon = "label", .icon_only = true});
    ui::button(page,
               {id + "-copy", tr("Make a copy"), box.row(1, 3, 8),
                [=, this] { duplicate_board(app(), saved.board, show); }},
               {.icon = "copy", .icon_only = true});
    ui::button(
        page,
        {id + "-delete", tr("Delete"), box.row(2, 3, 8), [=, this] { ask_to_delete(app(), saved, deleted); }},
        {.icon = "bin", .icon_only = true});
}

void ShelfDialog::take(const BoardOffer& offer) {
    if (!offer.board) {
        app().open_dialog<MessageDialog>(refused_board_title(), offer.refusal);
        return;
    }
    storage::Sketch picked{*offer.board, std::nullopt};
    if (!offer.file.empty()) {
        picked.origin = storage::Origin{offer.file, *offer.board};
    }
    close();
    on_pick_(picked);
}

void ShelfDialog::scroll(int lines, ui::Point /*at*/, ui::Size /*page*/) {
    if (tab_ == Tab::own) {
        own_pages_.turn(lines);
    } else if (tab_ == Tab::file) {
        browser_.turn(lines);
    }
}

} // namespace

void open_shelf(App& app, OnPick on_pick, OnShelfChange on_change) {
    app.open_dialog<ShelfDialog>(std::move(on_pick), std::move(on_change));
}

} // namespace pegs::scenes
