#include "shell/lab/dialogs.hpp"

#include "base/translate.hpp"
#include "draw/form.hpp"
#include "shell/setup/parts.hpp"
#include "store/link.hpp"

namespace pegs {
namespace {

/// A handout, and its first sheet.
struct Proof {
    draw::Handout handout;
    std::shared_ptr<const draw::Drawing> page;
    std::string key;
};

Job<Proof> proof_of(WorksheetOffer offer, draw::Handout handout) {
    handout.exercise = offer.kind->set(offer.rules);
    co_yield 0;
    const auto page = std::make_shared<const draw::Drawing>(handout.page(0, draw::paper_measure()));
    const std::string key =
        fmt::format("worksheet {} {} {} {}", handout.exercise.title, handout.seed,
                    static_cast<int>(handout.paper), store::link_text(store::link_parts({offer.rules}, {})));
    co_return Proof{handout, page, key};
}

Job<std::string> pages_to_print(draw::Handout handout) {
    const draw::Measure ems = draw::paper_measure();
    std::string all;
    for (int page = 0; page < handout.pages(); ++page) {
        all += (page > 0 ? "\f" : "") + draw::to_svg(handout.page(page, ems), handout.exercise.title);
        co_yield (page + 1.0) / handout.pages();
    }
    co_return all;
}

class WorksheetDialog final : public Dialog {
public:
    WorksheetDialog(ui::Stage& stage, const Takeaway& takeaway, std::vector<WorksheetOffer> offers, Seed seed)
        : Dialog(stage, "worksheets"), takeaway_(takeaway), offers_(std::move(offers)), seed_(seed) {
        redraw();
    }

    bool busy() const override { return drawing_.started(); }

    void compose(ui::Page& page) override {
        const bool prints = stage().browser().has_value();
        const ui::Block preview =
            proof_.page ? paper_preview(proof_.key, proof_.page) : working().tall({110, 300});
        const ui::Block go = ui::button(
            {"print-save", prints ? tr("Print") : tr("Save the file"), [this] { hand_out(); }, !busy(), true},
            {ui::ButtonKind::main, prints ? "print" : "arrow-down", 21});
        ui::put_dialog(page, {980, page.upright() ? 960.0 : 680.0}, title(tr("Worksheets")),
                       with_picture(ui::well(preview), choices()), ui::flow({back_button(), go.grown()}, 12));
    }

private:
    void update() override {
        if (const Proof* proof = drawing_.result()) {
            proof_ = *proof;
            drawing_ = {};
        }
    }

    void redraw() {
        drawing_ = takeaway_.worker.start(proof_of(nth(offers_, kind_), {.paper = paper_, .seed = seed_}));
    }

    void hand_out() const {
        draw::Handout handout = proof_.handout;
        handout.copies = copies_;
        if (stage().browser()) {
            takeaway_.print(pages_to_print(handout));
        } else {
            takeaway_.give(fmt::format("{}-{}.pdf", nth(offers_, kind_).kind->id, seed_),
                           in_one_step([handout] { return handout.pdf(); }));
        }
    }

    ui::Block copies() {
        return ui::column(
            {ui::text(tr("Different sheets"), {theme::bold(), theme::soft_ink}),
             ui::flow(
                 {ui::slider({"copies", tr("Different sheets"), copies_ - 1, draw::Handout::most_copies - 1,
                              [this](int place) { copies_ = place + 1; }, std::to_string(copies_)},
                             theme::teal),
                  ui::stepper(
                      "copies", std::to_string(copies_),
                      {copies_, 1, draw::Handout::most_copies, [this](int count) { copies_ = count; }})},
                 10),
             ui::text(tr("The answer keys follow the last sheet, each on a page of its own."),
                      ui::small_print)},
            6);
    }

    ui::Block choices() {
        const auto kind_tile = [this](int kind) {
            const Worksheet& sheet = *nth(offers_, kind).kind;
            const auto choose = [this, kind] {
                kind_ = kind;
                redraw();
            };
            const ui::Block face = ui::column({ui::icon(sheet.icon, 34, theme::teal),
                                               ui::text(tr(sheet.title), ui::centred(theme::display(19)))},
                                              4);
            return ui::tile({fmt::format("worksheet-{}", sheet.id), tr(sheet.title), choose}, face.middle(),
                            kind == kind_);
        };
        const auto choose_paper = [this](draw::Paper paper) {
            paper_ = paper;
            redraw();
        };
        const auto choose_seed = [this] {
            open_dialog<SeedDialog>(stage(), seed_, [this](std::optional<Seed> seed) {
                seed_ = seed.value_or(random_seed());
                redraw();
            });
        };
        return ui::column(
            {ui::grid(tabulated(count_of(offers_), kind_tile), 10, 2).grown(), copies(),
             paper_choice(paper_, choose_paper),
             ui::fitting({ui::button({"seed", tr("Seed {0}", seed_), choose_seed}, {.icon = "die"}),
                          ui::button({"seed", tr("Seed…"), choose_seed}, {.icon = "die"})})},
            14);
    }

    const Takeaway& takeaway_;
    std::vector<WorksheetOffer> offers_;
    int kind_ = 0;
    Seed seed_;
    int copies_ = 1;
    draw::Paper paper_ = draw::local_paper();
    Task<Proof> drawing_;
    Proof proof_;
};

} // namespace

void open_worksheets(const Takeaway& takeaway, std::vector<WorksheetOffer> offers, Seed seed) {
    open_dialog<WorksheetDialog>(takeaway.stage, takeaway, std::move(offers), seed);
}

} // namespace pegs
