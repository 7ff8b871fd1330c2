#include "shell/lab/dialogs.hpp"

#include "base/translate.hpp"
#include "shell/setup/parts.hpp"

namespace pegs {
namespace {

/// Nothing changes until it is closed, so that a look at the rules costs no trials.
class LabRulesDialog final : public Dialog {
public:
    LabRulesDialog(ui::Stage& stage, const GameView& view, LabRules rules)
        : Dialog(stage, "lab-rules"), rules_(std::move(rules)), setup_(rules_.setup),
          part_(view.setup_part()) {}

    void compose(ui::Page& page) override {
        const Editable<AnyRules> rules{setup_.rules,
                                       [this](AnyRules next) { setup_.rules = std::move(next); }};
        const ui::Block body =
            tab_ == 0 ? ui::column({players(), rules_tab(rules)}, 8) : part_->tab_page(rules);
        const auto remove = [this] {
            rules_.change(std::nullopt);
            Dialog::close();
        };
        const ui::Block bin =
            ui::only_if(rules_.removable, ui::button({"remove", tr("Stop comparing"), remove},
                                                     {ui::ButtonKind::ending, "bin"}));
        ui::put_dialog(page, {860, 900}, tabs(), ui::scroll(fmt::format("tab {}", tab_), body, 3).grown(),
                       ui::flow({bin, close_button().grown()}, 12));
    }

private:
    void close() override {
        if (setup_ != rules_.setup) {
            rules_.change(setup_);
        }
        Dialog::close();
    }

    ui::Block tabs() {
        const std::optional<ui::Option> own = part_->tab();
        if (!own) {
            return title(tr("Rules"));
        }
        return ui::tabs({{"tab-rules", tr("Rules"), "die"}, *own}, tab_, [this](int tab) { tab_ = tab; });
    }

    ui::Block players() {
        const int count = setup_.players();
        const ui::Block stepper = ui::stepper("players", std::to_string(count),
                                              {count, rules_.fewest_players, Seat::most_in_window,
                                               [this](int wanted) { setup_.seats = plain_seats(wanted); }});
        return ui::only_if(
            rules_.fewest_players > 0,
            ui::well(ui::flow({ui::text(tr("Players"), {theme::display(19)}).grown(), stepper}, 10)));
    }

    LabRules rules_;
    Setup setup_;
    std::unique_ptr<SetupPart> part_;
    int tab_ = 0;
};

} // namespace

void open_lab_rules(ui::Stage& stage, const GameView& view, LabRules rules) {
    open_dialog<LabRulesDialog>(stage, view, std::move(rules));
}

} // namespace pegs
