#include "games/snakes/workshop/dialogs.hpp"

#include "base/text.hpp"
#include "games/snakes/info/info.hpp"
#include "games/snakes/print/sheet.hpp"
#include "store/documents.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "table/takeaway.hpp"
#include "ui/choices.hpp"

#include <fmt/format.h>

namespace pegs::snakes {
namespace {

/// A sheet and the key of its picture, or why there is none.
struct SheetPreview {
    std::shared_ptr<const draw::Drawing> drawing;
    std::string key;
    std::string fault;
};

SheetPreview preview_sheet(const Rules& rules, Design design) {
    std::string key = fmt::format("sheet {} {} {} {} {} {}", design.set->id, static_cast<int>(design.paper),
                                  static_cast<int>(design.style), rules.board.columns(), rules.board.text(),
                                  sheet_title(rules.board));
    for (const std::string& sentence : info().rules_in_force(any(rules))) {
        key += sentence;
    }
    try {
        return {std::make_shared<const draw::Drawing>(sheet(rules, design)), key};
    } catch (const std::runtime_error& error) {
        return {.fault = error.what()};
    }
}

/// Shows the sheet as it will be printed, and writes it to a new file.
class PrintDialog final : public Dialog {
public:
    PrintDialog(ui::Stage& stage, Worker& worker, std::filesystem::path data_folder, Rules rules)
        : Dialog(stage, "print"), worker_(worker), data_folder_(std::move(data_folder)),
          rules_(std::move(rules)), why_unplayable_(info().why_unplayable(any(rules_))) {
        design_.set = &set_in(stage.comfort());
        redraw();
    }

    bool busy() const override { return drawing_.started() || writing_.started(); }

    void compose(ui::Page& page) override {
        const std::string action = prints() ? tr("Print") : tr("Save the file");
        const ui::Block save = ui::button({"print-save", writing_.started() ? tr("Saving…") : action,
                                           [this] { write(); }, preview_.fault.empty(), true},
                                          {ui::ButtonKind::main, prints() ? "print" : "arrow-down", 21});
        ui::put_dialog(page, {916, page.upright() ? 960.0 : 680.0}, title(tr("Print this board")),
                       with_picture(ui::well(preview()), ui::column({choices(), outcome()}, 12)),
                       ui::flow({back_button(), save.grown()}, 12));
    }

private:
    void update() override {
        if (const SheetPreview* preview = drawing_.result()) {
            preview_ = *preview;
            drawing_ = {};
        }
        if (const store::Written* outcome = writing_.result()) {
            outcome_ = *outcome;
            copied_ = false;
            writing_ = {};
        }
    }

    /// Not while a file is being written, since the player has yet to be told where it went.
    void close() override {
        if (!writing_.started()) {
            Dialog::close();
        }
    }

    void redraw() { drawing_ = worker_.start(in_one_step(std::bind_front(preview_sheet, rules_, design_))); }

    /// A browser's own dialog makes the PDF, if one is wanted.
    bool prints() const { return stage().browser() && format_ == Format::pdf; }

    void hand_to(const ui::Browser& browser) const {
        if (prints()) {
            browser.print(sheet_bytes(rules_, design_, Format::svg));
        } else {
            browser.download(sheet_file_name(rules_.board, format_), sheet_bytes(rules_, design_, format_));
        }
    }

    void write() {
        if (stage().browser()) {
            hand_to(*stage().browser());
            return;
        }
        if (writing_.started()) {
            return;
        }
        writing_ = worker_.start(
            store::add_document(data_folder_, sheet_file_name(rules_.board, format_),
                                in_one_step(std::bind_front(sheet_bytes, rules_, design_, format_))));
    }

    ui::Block preview() const {
        constexpr ui::Span height{110, 300};
        if (!preview_.drawing) {
            return ui::text(preview_.fault.empty() ? tr("Drawing the page…") : preview_.fault,
                            ui::centred(theme::body(), theme::soft_ink))
                .tall(height);
        }
        return paper_preview(preview_.key, preview_.drawing);
    }

    template <class Choice>
    ui::Block choice_of(const std::string& heading, const std::vector<ui::Option>& options, Choice& choice) {
        const auto choose = [this, &choice](int chosen) {
            choice = static_cast<Choice>(chosen);
            outcome_ = {};
            redraw();
        };
        return ui::column({ui::text(heading, {theme::bold(), theme::soft_ink}),
                           ui::segmented(options, static_cast<int>(choice), choose)},
                          10);
    }

    ui::Block choices() {
        const bool is_sheet = format_ != Format::board;
        return ui::column({choice_of(tr("Kind of file"),
                                     {{"print-pdf", stage().browser() ? tr("Printer") : "PDF"},
                                      {"print-svg", "SVG"},
                                      {"print-board", tr("Board file")}},
                                     format_),
                           ui::only_if(is_sheet, choice_of(tr("Style"),
                                                           {{"print-colour", tr("Colour")},
                                                            {"print-outline", tr("Outline")}},
                                                           design_.style)),
                           ui::only_if(is_sheet, paper_choice(design_.paper,
                                                              [this](Paper paper) {
                                                                  design_.paper = paper;
                                                                  outcome_ = {};
                                                                  redraw();
                                                              }))},
                          12);
    }

    std::string advice() const {
        if (prints()) {
            return tr("The browser can print the page, or save it as a PDF. An outline saves ink, and can be "
                      "coloured in.");
        }
        return format_ == Format::board
                   ? tr("Give this file to a friend or a class. They drop it on the game's window, and play "
                        "the board by their own rules.")
                   : tr("Save the page as a file, then open the file to print it. An outline saves ink, and "
                        "can be coloured in.");
    }

    static ui::Block warning(const std::string& heading, const std::string& text) {
        return ui::column(
            {ui::with_icon("warning", theme::red, ui::text(heading, {theme::bold(), theme::red})),
             ui::text(printable(text, std::string::npos), {theme::body(15)})},
            4);
    }

    ui::Block outcome() {
        if (!outcome_.fault.empty()) {
            return ui::sought(outcome_.fault, warning(tr("Nothing was saved."), outcome_.fault));
        }
        if (outcome_.path.empty()) {
            return why_unplayable_ ? warning(tr("This cannot be played"), why_unplayable_->text)
                                   : ui::text(advice(), {theme::body(), theme::soft_ink}).grown();
        }
        return ui::sought(outcome_.path, saved_here(stage(), outcome_.path, copied_));
    }

    Worker& worker_;
    std::filesystem::path data_folder_;
    Rules rules_;
    std::optional<WhyUnplayable> why_unplayable_;
    Design design_{draw::local_paper()};
    Format format_ = Format::pdf;
    SheetPreview preview_;
    store::Written outcome_;
    bool copied_ = false;
    Task<SheetPreview> drawing_;
    Task<store::Written> writing_;
};

} // namespace

void open_print(ui::Stage& stage, Worker& worker, const std::filesystem::path& data_folder,
                const Rules& rules) {
    open_dialog<PrintDialog>(stage, worker, data_folder, rules);
}

} // namespace pegs::snakes
