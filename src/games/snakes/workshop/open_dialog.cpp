#include "games/snakes/workshop/dialogs.hpp"

#include "games/snakes/workshop/blank_tab.hpp"
#include "table/art/art.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "table/folder_browser.hpp"
#include "ui/choices.hpp"

namespace pegs::snakes {
namespace {

constexpr int board_cards_across = 2;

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
        Rect room = ui::dialog(page, {924, 684});
        ui::label(page, tr("Choose a board to work on"), room.cut_top(40, 8), {theme::display(30)});
        ui::tabs(page, room.cut_top(56, 16),
                 {{"shelf-blank", tr("Blank"), "plus"},
                  {"shelf-built-in", tr("Built in"), "board"},
                  {"shelf-own", tr("My boards"), "person"},
                  {"shelf-file", tr("From a file"), "folder"}},
                 static_cast<int>(tab_), [this](int place) { tab_ = static_cast<Tab>(place); });
        Rect footer = room.cut_bottom(theme::finger, 2);
        const Rect back = footer.cut_left(150, 18);
        const Rect pager = footer.cut_right(240, 12);
        if (tab_ == Tab::blank) {
            room.h -= 14;
            blank_.put(page, room, [this](const Board& board) { take({.board = board}); });
        } else if (tab_ == Tab::built_in) {
            put_cards(page, room, pager, built_in_, built_in_pages_);
        } else {
            ui::paragraph(page, tr("You can also drop a board's file on this window."), footer,
                          {theme::body(), theme::soft_ink});
            if (tab_ == Tab::own) {
                put_cards(page, room, pager, own_, own_pages_);
            } else if (stage().browser()) {
                put_file_picker(page, room);
            } else {
                browser_.put(page, room, pager,
                             [this](const std::filesystem::path& file) { take(offer_from_file({file})); });
            }
        }
        put_back_button(page, back);
    }

    void scroll(int lines) override {
        if (tab_ == Tab::own) {
            own_pages_.turn(lines);
        } else if (tab_ == Tab::file) {
            browser_.turn(lines);
        }
    }

private:
    enum class Tab { blank, built_in, own, file };

    struct Card {
        BoardOffer offer;
        Thumbnail thumbnail;
    };

    /// Reads the boards again, and turns to the page that has `wanted`.
    void restock(const std::optional<Board>& wanted = {}) {
        built_in_.clear();
        own_.clear();
        for (BoardOffer& offer : library_.offers()) {
            const bool is_built_in = built_in_.size() < snakes::built_in_boards().size();
            if (!is_built_in && wanted && offer.board == wanted) {
                own_pages_.reveal(count_of(own_) / board_cards_across);
            }
            (is_built_in ? built_in_ : own_).push_back({.offer = std::move(offer)});
        }
    }

    void put_file_picker(ui::Page& page, Rect room) {
        room.h -= 14;
        put_felt(page, room, draw::green_felt);
        room = room.centred(560, 330);
        ui::icon(page, "sheet", room.cut_top(140, 10).centre(), 130, theme::cream);
        put_file_button(page, room.cut_bottom(66, 14).centred(320, 66), *stage().browser(),
                        {ui::ButtonKind::main, "folder", 24});
        ui::paragraph(page, tr("A board's file can be the game's own, a spreadsheet's CSV or a plain list."),
                      room, ui::centred(theme::body(20), theme::cream));
    }

    void put_cards(ui::Page& page, Rect room, Rect pager, std::vector<Card>& cards, Paging& paging) {
        if (cards.empty()) {
            ui::paragraph(page, tr("The boards that you save will be here."), room,
                          ui::centred(theme::body(20), theme::soft_ink));
        }
        const int count = count_of(cards);
        paging.put_grid(page, room, pager, count, board_cards_across, 210, {18, 14},
                        [&](int item, Rect cell) {
                            put_card(page, cell, fmt::format("board-{}", item + 1), nth(cards, item));
                        });
    }

    void put_card(ui::Page& page, Rect box, const std::string& id, Card& card) {
        const BoardOffer& offer = card.offer;
        const bool is_saved = offer.board && !offer.file.empty();
        const Rect tools = is_saved ? box.cut_right(theme::finger, 8) : Rect{};
        ui::tile(page, {id, offer.name, box, [this, offer] { take(offer); }});
        Rect room = box.inset(12, 14).moved(0, -2);
        if (!offer.board) {
            ui::icon(page, "warning", room.cut_left(56, 8).centre(), 36, theme::red);
            ui::paragraph(page, offer.cause(), room, {theme::body()});
            return;
        }
        card.thumbnail.put(page, room.cut_left(room.h, 14), {*offer.board});
        ui::label(page, tr_n("{0} square", "{0} squares", offer.board->squares()), room.cut_bottom(28, 4),
                  {theme::body(), theme::soft_ink});
        ui::paragraph(page, offer.name, room, {theme::display(22)}, ui::Hang::top);
        if (is_saved) {
            put_tools(page, tools, id, {offer.file, *offer.board});
        }
    }

    void put_tools(ui::Page& page, Rect box, const std::string& id, const SavedBoard& saved) {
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
        ui::button(page,
                   {id + "-rename", tr("Rename"), box.row(0, 3, 8),
                    [=, this] { ask_to_rename(stage(), library_, saved, renamed); }},
                   {.icon = "label", .icon_only = true});
        ui::button(page,
                   {id + "-copy", tr("Make a copy"), box.row(1, 3, 8),
                    [=, this] { duplicate_board(stage(), library_, saved.board, show); }},
                   {.icon = "copy", .icon_only = true});
        ui::button(page,
                   {id + "-delete", tr("Delete"), box.row(2, 3, 8),
                    [=, this] { ask_to_delete(stage(), library_, saved, deleted); }},
                   {.icon = "bin", .icon_only = true});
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
    Paging built_in_pages_;
    Paging own_pages_;
    FolderBrowser browser_;
    std::shared_ptr<BoardLibrary::Taker> take_drop_;
};

} // namespace

void open_board_chooser(ui::Stage& stage, BoardLibrary& library, OnPick on_pick, OnBoardChange on_change) {
    open_dialog<OpenBoardDialog>(stage, library, std::move(on_pick), std::move(on_change));
}

} // namespace pegs::snakes
