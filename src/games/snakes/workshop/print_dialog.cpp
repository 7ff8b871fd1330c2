#include "games/snakes/workshop/dialogs.hpp"

#include "games/snakes/info/info.hpp"
#include "games/snakes/print/sheet.hpp"
#include "store/documents.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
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

/// The file that was written, or why none was.
struct PrintOutcome {
    std::string path;
    std::string fault;
};

SheetPreview preview_sheet(const Rules& rules, Design design) {
    std::string key =
        fmt::format("sheet {} {} {} {} {}", static_cast<int>(design.paper), static_cast<int>(design.style),
                    rules.board.columns(), rules.board.text(), sheet_title(rules.board));
    for (const std::string& sentence : info().rules_in_force(any(rules))) {
        key += sentence;
    }
    try {
        return {std::make_shared<const draw::Drawing>(sheet(rules, design)), key};
    } catch (const std::runtime_error& error) {
        return {.fault = error.what()};
    }
}

/// Breaks at a space, or anywhere if a line has none. If the path is too long, its end is shown.
void put_file_path(ui::Page& page, std::string_view path, Rect box) {
    constexpr ui::Font font = theme::body(15);
    constexpr double spacing = 20;
    std::vector<std::string> lines(1);
    for (std::size_t offset = 0; offset < path.size(); offset = next_character(path, offset)) {
        const std::string character =
            without_controls(path.substr(offset, next_character(path, offset) - offset));
        if (page.width(lines.back() + character, font) > box.w) {
            const std::size_t space = lines.back().rfind(' ');
            const std::size_t cut = space == std::string::npos ? lines.back().size() : space + 1;
            std::string carried = lines.back().substr(cut);
            lines.back().resize(cut);
            lines.push_back(std::move(carried));
        }
        lines.back() += character;
    }
    if (const auto most = static_cast<int>(box.h / spacing); std::ssize(lines) > most) {
        lines.erase(lines.begin(), lines.end() - most);
        lines.front() = "…";
    }
    for (const std::string& line : lines) {
        ui::label(page, line, box.cut_top(spacing), {font});
    }
}

/// Shows the sheet as it will be printed, and writes it to a new file.
class PrintDialog final : public Dialog {
public:
    PrintDialog(ui::Stage& stage, Worker& worker, std::filesystem::path data_folder, Rules rules)
        : Dialog(stage, "print"), worker_(worker), data_folder_(std::move(data_folder)),
          rules_(std::move(rules)), why_unplayable_(info().why_unplayable(any(rules_))) {
        redraw();
    }

    bool busy() const override { return drawing_.started() || writing_.started(); }

    void compose(ui::Page& page) override {
        Rect room = ui::dialog(page, {916, 660});
        put_preview(page, room.cut_left(420, 26));
        ui::label(page, tr("Print this board"), room.cut_top(42, 8), {theme::display(30)});
        put_choices(page, room);
        put_buttons(page, room.cut_bottom(62, 14));
        put_outcome(page, room);
    }

private:
    void update() override {
        if (const SheetPreview* preview = drawing_.result()) {
            preview_ = *preview;
            drawing_ = {};
        }
        if (const PrintOutcome* outcome = writing_.result()) {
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
        writing_ = worker_.start(in_one_step([rules = rules_, design = design_, format = format_,
                                              root = data_folder_]() -> PrintOutcome {
            try {
                return {
                    to_text(add_sheet(store::folder_for_documents(root, "prints"), rules, design, format))};
            } catch (const std::runtime_error& error) {
                return {.fault = error.what()};
            }
        }));
    }

    void put_preview(ui::Page& page, Rect box) const {
        ui::well(page, box, 16);
        if (!preview_.drawing) {
            ui::paragraph(page, preview_.fault.empty() ? tr("Drawing the page…") : preview_.fault,
                          box.inset(24, 24), ui::centred(theme::body(), theme::soft_ink));
            return;
        }
        const Rect paper = preview_.drawing->bounds();
        const double scale = std::min((box.w - 24) / paper.w, (box.h - 24) / paper.h);
        const Rect sheet = box.centred(paper.w * scale, paper.h * scale);
        page.draw(ui::Shadow{sheet, 2, 5, {theme::night.rgb, 0.3}});
        page.draw(ui::Panel{sheet, 0, white});
        put_drawing(
            page, preview_.key, [drawing = preview_.drawing] { return *drawing; }, sheet.corner(), scale);
    }

    template <class Choice>
    void put_choice(ui::Page& page, Rect& room, const std::string& heading,
                    const std::vector<ui::Option>& options, Choice& choice) {
        ui::label(page, heading, room.cut_top(26, 2), {theme::bold(), theme::soft_ink});
        ui::segmented(page, room.cut_top(theme::finger + 4, 12), options, static_cast<int>(choice),
                      [this, &choice](int chosen) {
                          choice = static_cast<Choice>(chosen);
                          outcome_ = {};
                          redraw();
                      });
    }

    void put_choices(ui::Page& page, Rect& room) {
        put_choice(page, room, tr("Kind of file"),
                   {{"print-pdf", stage().browser() ? tr("Printer") : "PDF"},
                    {"print-svg", "SVG"},
                    {"print-board", tr("Board file")}},
                   format_);
        if (format_ == Format::board) {
            return;
        }
        put_choice(page, room, tr("Style"),
                   {{"print-colour", tr("Colour")}, {"print-outline", tr("Outline")}}, design_.style);
        put_choice(page, room, tr("Paper"), {{"print-a4", tr("A4")}, {"print-letter", tr("Letter")}},
                   design_.paper);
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

    void put_buttons(ui::Page& page, Rect box) {
        put_back_button(page, box.cut_left(140, 12));
        const std::string action = prints() ? tr("Print") : tr("Save the file");
        ui::button(page,
                   {"print-save", writing_.started() ? tr("Saving…") : action, box, [this] { write(); },
                    preview_.fault.empty(), true},
                   {ui::ButtonKind::main, prints() ? "print" : "arrow-down", 21});
    }

    static void put_warning(ui::Page& page, Rect heading, const std::string& text) {
        ui::icon(page, "warning", heading.cut_left(24, 10).centre(), 24, theme::red);
        ui::label(page, text, heading, {theme::bold(), theme::red});
    }

    void put_outcome(ui::Page& page, Rect room) {
        if (!outcome_.fault.empty()) {
            put_warning(page, room.cut_top(36, 4), tr("Nothing was saved."));
            put_file_path(page, outcome_.fault, room);
        } else if (outcome_.path.empty() && why_unplayable_) {
            put_warning(page, room.cut_top(36, 4), tr("This cannot be played"));
            ui::paragraph(page, why_unplayable_->text, room, {theme::body()}, ui::Hang::top);
        } else if (outcome_.path.empty()) {
            ui::paragraph(page, advice(), room, {theme::body(), theme::soft_ink});
        } else {
            put_saved(page, room);
        }
    }

    void put_saved(ui::Page& page, Rect room) {
        room = ui::well(page, room, 16).inset(14, 10);
        Rect heading = room.cut_top(theme::finger, 6);
        ui::button(page,
                   {"print-copy", copied_ ? tr("Copied") : tr("Copy the path"), heading.cut_right(200, 8),
                    [this] {
                        stage().copy(outcome_.path);
                        copied_ = true;
                    }},
                   {.icon = copied_ ? "check" : "copy"});
        ui::icon(page, "check", heading.cut_left(24, 8).centre(), 24, theme::teal);
        ui::label(page, tr("Saved here"), heading, {theme::bold(18), theme::teal});
        put_file_path(page, outcome_.path, room);
    }

    Worker& worker_;
    std::filesystem::path data_folder_;
    Rules rules_;
    std::optional<WhyUnplayable> why_unplayable_;
    Design design_{local_paper()};
    Format format_ = Format::pdf;
    SheetPreview preview_;
    PrintOutcome outcome_;
    bool copied_ = false;
    Task<SheetPreview> drawing_;
    Task<PrintOutcome> writing_;
};

} // namespace

void open_print(ui::Stage& stage, Worker& worker, const std::filesystem::path& data_folder,
                const Rules& rules) {
    open_dialog<PrintDialog>(stage, worker, data_folder, rules);
}

} // namespace pegs::snakes
