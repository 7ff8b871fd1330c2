#include "shell/lab/dialogs.hpp"

#include "base/translate.hpp"
#include "table/dialog.hpp"

namespace pegs {
namespace {

class FiguresDialog final : public Dialog {
public:
    FiguresDialog(ui::Stage& stage, const Takeaway& takeaway, const LabQuestion& question, Findings findings,
                  bool answered, std::function<std::string(const ui::Ruler&)> chart_as_svg)
        : Dialog(stage, "lab-table"), takeaway_(takeaway), question_(question),
          findings_(std::move(findings)), rows_(findings_.rows(answered)),
          chart_as_svg_(std::move(chart_as_svg)) {}

    void compose(ui::Page& page) override {
        page.table = rows_;
        const auto data = [this](const char* name, DataTable (Findings::*table)() const) {
            return [this, name, table] {
                takeaway_.give(
                    fmt::format("{}-{}.csv", question_.id, name),
                    in_one_step([findings = findings_, table] { return csv_text((findings.*table)()); }));
            };
        };
        const auto picture = [this, &ruler = page.ruler()] {
            takeaway_.give(fmt::format("{}.svg", question_.id),
                           in_one_step([svg = chart_as_svg_(ruler)] { return svg; }));
        };
        const ui::Block saving =
            ui::flow({ui::button({"save-csv", tr("Trials as CSV"), data("trials", &Findings::trial_data),
                                  findings_.trials() > 0},
                                 {.icon = "arrow-down"})
                          .grown(),
                      ui::button({"save-exact", tr("Answer as CSV"), data("answer", &Findings::exact_data)},
                                 {.icon = "arrow-down"})
                          .grown(),
                      ui::button({"save-svg", tr("Chart as SVG"), picture}, {.icon = "chart"}).grown()},
                     8);
        const std::string about =
            tr("{0} · {1}", tr(question_.measure), tr("Trials: {0}", grouped(findings_.trials())));
        const ui::Block table = ui::list(
            count_of(rows_) - 1,
            [this](int place) { return ui::list_row(cells(nth(rows_, place + 1), theme::body(18))); }, 3);
        ui::put_dialog(page, {760}, title(tr(question_.title)),
                       ui::column({saving, ui::text(about, {theme::body(), theme::soft_ink}),
                                   cells(rows_.front(), theme::bold(15)).padded(10, 0), table},
                                  8),
                       ui::row({ui::spring(), close_button()}));
    }

private:
    /// A narrow page has a sentence in place of the columns.
    ui::Block cells(const std::vector<std::string>& row, ui::Font font) const {
        const auto cell = [&](int column) {
            return ui::text(nth(row, column),
                            {font, theme::ink, column == 0 ? ui::Align::left : ui::Align::right})
                .sized({})
                .grown(column == 0 ? 1.3 : 1);
        };
        const bool is_heading = &row == &rows_.front();
        const std::string words = is_heading ? "" : row_in_words(rows_.front(), row);
        return ui::by_ems(
            {{4.4 * count_of(row), ui::row(tabulated(count_of(row), cell), 6).read_as(words)},
             {0, is_heading ? ui::text(row.front(), {font}) : ui::text(words, {theme::body()})}});
    }

    const Takeaway& takeaway_;
    const LabQuestion& question_;
    Findings findings_;
    std::vector<std::vector<std::string>> rows_;
    std::function<std::string(const ui::Ruler&)> chart_as_svg_;
};

} // namespace

std::string row_in_words(const std::vector<std::string>& headings, const std::vector<std::string>& row) {
    const auto pair = [&](int column) { return nth(headings, column + 1) + ' ' + nth(row, column + 1); };
    return tr("{0}: {1}", row.front(), join(tabulated(count_of(row) - 1, pair), "; ")) + '.';
}

void open_lab_table(const Takeaway& takeaway, const LabQuestion& question, const Findings& findings,
                    bool answered, std::function<std::string(const ui::Ruler&)> chart_as_svg) {
    open_dialog<FiguresDialog>(takeaway.stage, takeaway, question, findings, answered,
                               std::move(chart_as_svg));
}

} // namespace pegs
