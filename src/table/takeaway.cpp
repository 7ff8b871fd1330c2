#include "table/takeaway.hpp"

#include "base/translate.hpp"
#include "store/documents.hpp"
#include "table/artwork.hpp"
#include "table/dialog.hpp"
#include "table/parts.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

/// Waits for a browser's file, and hands it over.
class MakingDialog final : public Dialog {
public:
    MakingDialog(ui::Stage& stage, Task<std::string> making, std::function<void(const std::string&)> take)
        : Dialog(stage, "making"), making_(std::move(making)), take_(std::move(take)) {}

    bool busy() const override { return true; }
    void compose(ui::Page& page) override {
        ui::put_dialog(page, {520, 200}, {}, progress(tr("Saving…"), making_.done()),
                       ui::row({back_button()}));
    }

private:
    void update() override {
        if (const std::string* bytes = making_.result()) {
            take_(*bytes);
            close();
        }
    }

    Task<std::string> making_;
    std::function<void(const std::string&)> take_;
};

class SavedDialog final : public Dialog {
public:
    SavedDialog(ui::Stage& stage, Task<store::Written> writing)
        : Dialog(stage, "saved"), writing_(std::move(writing)) {}

    bool busy() const override { return written_ == nullptr; }
    void compose(ui::Page& page) override {
        if (busy()) {
            ui::put_dialog(page, {520, 150}, {}, progress(tr("Saving…"), writing_.done()), {});
        } else {
            ui::put_dialog(page, {680}, {}, saved_here(stage(), written_->path, copied_),
                           ui::row({ui::spring(), close_button()}));
        }
    }

private:
    void update() override {
        if (!busy() || writing_.result() == nullptr) {
            return;
        }
        written_ = writing_.result();
        if (written_->fault.empty()) {
            stage().say(tr("Saved here") + ": " + written_->path);
        } else {
            close();
            open_dialog<MessageDialog>(stage(), tr("Nothing was saved."), written_->fault);
        }
    }

    /// Not before the player has been told where the file went.
    void close() override {
        if (!busy()) {
            Dialog::close();
        }
    }

    Task<store::Written> writing_;
    const store::Written* written_ = nullptr;
    bool copied_ = false;
};

} // namespace

void Takeaway::give(const std::string& name, Job<std::string> bytes) const {
    if (const std::optional<ui::Browser>& browser = stage.browser()) {
        open_dialog<MakingDialog>(stage, worker.start(std::move(bytes)),
                                  std::bind_front(browser->download, name));
    } else {
        open_dialog<SavedDialog>(stage, worker.start(store::add_document(data_root, name, std::move(bytes))));
    }
}

void Takeaway::print(Job<std::string> pages) const {
    open_dialog<MakingDialog>(stage, worker.start(std::move(pages)), stage.browser()->print);
}

ui::Block saved_here(ui::Stage& stage, const std::string& path, bool& copied) {
    const auto copy = [&stage, &copied, path] {
        stage.copy(path);
        copied = true;
    };
    return ui::well(ui::column(
        {ui::with_icon("check", theme::teal, ui::text(tr("Saved here"), {theme::bold(18), theme::teal})),
         ui::text(printable(path, std::string::npos), {theme::body(15)}),
         ui::flow({ui::button({"print-open", tr("Open it"), [&stage, path] { stage.open_file(path); }},
                              {ui::ButtonKind::resume, "folder"})
                       .grown(),
                   ui::button({"print-copy", copied ? tr("Copied") : tr("Copy the path"), copy},
                              {.icon = copied ? "check" : "copy"})
                       .grown()},
                  8)},
        8));
}

ui::Block paper_preview(const std::string& key, std::shared_ptr<const draw::Drawing> drawing) {
    return ui::painted({}, {110, 300}, [key, drawing = std::move(drawing)](ui::Page& page, Rect box) {
        const Rect paper = drawing->bounds();
        const Rect sheet = box.fitted({paper.w, paper.h});
        page.draw(ui::Shadow{sheet, 2, 5, {theme::night.rgb, 0.3}});
        page.draw(ui::Panel{sheet, 0, white});
        put_drawing(
            page, key, [drawing] { return *drawing; }, sheet.corner(), sheet.w / paper.w);
    });
}

ui::Block paper_choice(draw::Paper chosen, const std::function<void(draw::Paper)>& choose) {
    return ui::column(
        {ui::text(tr("Paper"), {theme::bold(), theme::soft_ink}),
         ui::segmented({{"print-a4", tr("A4")}, {"print-letter", tr("Letter")}}, static_cast<int>(chosen),
                       [choose](int place) { choose(static_cast<draw::Paper>(place)); })},
        10);
}

} // namespace pegs
