#include "table/share.hpp"

#include "base/translate.hpp"
#include "store/link.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

/// The clear cells that a camera needs round a code.
constexpr int quiet_cells = 4;

/// One shape, so that no seams show between its cells.
draw::Drawing qr_drawing(const std::vector<std::string>& rows) {
    const double side = count_of(rows) + 2 * quiet_cells;
    draw::Drawing code({0, 0, side, side});
    code.fill(draw::rounded_box(code.bounds(), 1.5), white);
    draw::Path dark;
    for (int y = 0; y < count_of(rows); ++y) {
        const std::string& row = nth(rows, y);
        for (std::size_t from = row.find('#'); from < row.size();) {
            const std::size_t to = std::min(row.find(' ', from), row.size());
            const Rect run{static_cast<double>(from + quiet_cells), 1.0 * y + quiet_cells,
                           static_cast<double>(to - from), 1};
            dark.append(draw::polygon(
                {run.corner(), {run.right(), run.y}, {run.right(), run.bottom()}, {run.x, run.bottom()}}));
            from = row.find('#', to);
        }
    }
    code.fill(dark, draw::black);
    return code;
}

class ShareDialog final : public Dialog {
public:
    ShareDialog(ui::Stage& stage, const GameView& view, Sharing sharing, std::string address)
        : Dialog(stage, "share"), view_(view), sharing_(std::move(sharing)), address_(std::move(address)) {
        make_link();
    }

    void compose(ui::Page& page) override {
        const auto copy = [this] {
            stage().copy(link_);
            stage().say(tr("Copied"));
            copied_ = true;
        };
        const std::string action = address_.empty() ? tr("Copy the code") : tr("Copy the link");
        const ui::Block buttons =
            ui::flow({back_button(),
                      ui::button({"share-copy", copied_ ? tr("Copied") : action, copy, !link_.empty(), true},
                                 {ui::ButtonKind::main, copied_ ? "check" : "copy", 21})
                          .grown()},
                     12);
        const ui::Block words = ui::scroll(
            "words",
            ui::column({title(tr("Share")), details(),
                        on_felt(part_->preview(sharing_.setup), view_.look().felt).tall({110}).if_room()},
                       10),
            3);
        // The code takes all the room that it can, to be read from the back of a class.
        const Rect room = page.area().inset(page.spaced(16) + page.spaced(24));
        const double side =
            page.upright() ? std::min(room.w, room.h * 0.55) : std::min(room.h, room.w * 0.56);
        const ui::Block rest = ui::column({words.grown(), buttons}, 12).grown();
        const ui::Block both =
            page.upright() ? ui::column({code(side), rest}, 12) : ui::panes({code(side), rest.sized({})}, 24);
        ui::put_dialog(page, {page.upright() ? room.w + 48 : side + 560}, {}, both.grown(), {});
    }

private:
    void make_link() {
        const DiceCup& cup = sharing_.cup;
        LinkParts parts = same_dice_ ? store::link_parts(sharing_.setup, cup.seed, cup.script)
                                     : store::link_parts(sharing_.setup, {});
        parts.insert(parts.end(), sharing_.more.begin(), sharing_.more.end());
        const std::string fragment = store::link_text(parts);
        link_ = fragment.size() > store::longest_link ? "" : address_ + '#' + fragment;
        rows_ = link_.empty() ? std::vector<std::string>() : draw::qr_rows(link_);
        copied_ = false;
    }

    ui::Block code(double side) const {
        if (rows_.empty()) {
            return {};
        }
        return ui::painted({side}, {side},
                           [this](ui::Page& page, Rect box) {
                               box = box.fitted({1, 1});
                               put_drawing(page, "qr " + link_, std::bind_front(qr_drawing, rows_),
                                           box.corner(), box.w / (count_of(rows_) + 2 * quiet_cells));
                           })
            .read_as(tr("A QR code of the link"));
    }

    std::string warning() const {
        if (link_.empty()) {
            return store::link_is_too_long();
        }
        if (!address_.empty()) {
            return {};
        }
        return (stage().browser()
                    ? tr("Others cannot reach this page’s address, so send them this code instead.")
                    : tr("This window has no address that others can reach, so send them this code "
                         "instead.")) +
               ' ' +
               tr("They paste it into their game with Ctrl+V, or at Open a link in Players & rules, under "
                  "Extras.");
    }

    ui::Block details() {
        constexpr std::size_t longest_shown = 400;
        const Setup& setup = sharing_.setup;
        const auto flip = [this] {
            same_dice_ = !same_dice_;
            make_link();
        };
        const std::string dice =
            same_dice_ ? tr("Seed {0}", sharing_.cup.seed) : tr("Everyone gets dice of their own.");
        const ui::Block same =
            ui::flow({ui::column({ui::text(tr("The same dice for all"), {theme::bold(17)}),
                                  ui::text(dice, ui::small_print)})
                          .grown(),
                      ui::toggle({"share-seed", tr("The same dice for all"), flip}, same_dice_)},
                     10);
        const std::string why = warning();
        return ui::column({ui::text(sharing_.title, {theme::display(24), theme::teal}),
                           ui::text(tr_n("{0} player · {1}", "{0} players · {1}", setup.players(),
                                         setup.game().rules_and_board(setup.rules)),
                                    {theme::body(), theme::soft_ink}),
                           ui::only_if(!why.empty(), ui::with_icon("warning", theme::red,
                                                                   ui::text(why, {theme::body(17)}))),
                           ui::only_if(rows_.empty() && !link_.empty(),
                                       ui::text(tr("This board is too large for a QR code."),
                                                {theme::bold(15), theme::red})),
                           ui::well(same),
                           ui::only_if(!link_.empty() && link_.size() <= longest_shown,
                                       ui::well(ui::text(link_, {theme::body(15)})))},
                          10);
    }

    const GameView& view_;
    std::unique_ptr<SetupPart> part_ = view_.setup_part();
    Sharing sharing_;
    std::string address_;
    bool same_dice_ = true;
    std::string link_; ///< Empty if it would be too long.
    std::vector<std::string> rows_;
    bool copied_ = false;
};

class LinkDialog final : public Dialog {
public:
    LinkDialog(ui::Stage& stage, std::function<void(const std::string&)> open)
        : Dialog(stage, "open-link"), open_(std::move(open)) {}

    void compose(ui::Page& page) override {
        constexpr int longest_typed = 1000;
        const std::function<void()> open = [this] { open_(typed_); };
        const ui::Block field = ui::text_field(
            {std::string(ui::link_field), tr("Open a link"), typed_, "#", longest_typed,
             [this](std::string text) { typed_ = std::move(text); }, typed_.empty() ? nullptr : open, true});
        // A page may not read the clipboard, so there its field does the pasting.
        const ui::Block paste = ui::only_if(
            !stage().browser(), ui::button({"link-paste", tr("Paste"), [this] { stage().paste(); }},
                                           {ui::ButtonKind::resume, "copy", 21})
                                    .grown());
        ui::put_dialog(page, {720}, title(tr("Open a link")),
                       ui::column({ui::text(tr("Paste the link or the code that you were sent."),
                                            {theme::body(), theme::soft_ink}),
                                   field},
                                  12),
                       ui::flow({back_button(), paste,
                                 ui::button({"link-open", tr("Open"), open, !typed_.empty()},
                                            {ui::ButtonKind::main, "play", 21})
                                     .grown()},
                                12));
    }

private:
    std::function<void(const std::string&)> open_;
    std::string typed_;
};

} // namespace

void open_share(ui::Stage& stage, const GameView& view, Sharing sharing, const std::string& page_address) {
    open_dialog<ShareDialog>(stage, view, std::move(sharing), page_address);
}

void open_link_dialog(ui::Stage& stage, std::function<void(const std::string&)> open) {
    open_dialog<LinkDialog>(stage, std::move(open));
}

} // namespace pegs
