#include "shell/lab/scene.hpp"

#include "engine/words/words.hpp"
#include "ui/bar_chart.hpp"
#include "ui/line_chart.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pegs {
namespace {

/// One is dark and one light, so they are told apart without colour.
constexpr std::array<Colour, 2> set_colours{{theme::teal, {0xD98A1F}}};

ui::Block swatch(int set) {
    return ui::painted({14}, {22}, [set](ui::Page& page, Rect box) {
        ui::put_seen_bar(page, box.centred(14, 22), set_colours.at(to_size(set)));
    });
}

ui::Block exact_key(const std::string& words, bool on_board) {
    const ui::Block sign = ui::painted({24}, {14}, [on_board](ui::Page& page, Rect box) {
        on_board ? ui::disc(page, box.centre(), 14, theme::gold, theme::ink, 1)
                 : ui::put_expected_line(page, box.centre(), box.w);
    });
    return ui::row({sign, ui::text(words, {theme::bold(17)})}, 6);
}

/// The few highest bars, in figures, since a colour tells none.
ui::Block leaders(const Findings* findings, bool answered) {
    constexpr int most = 5;
    if (findings == nullptr || findings->trials() == 0) {
        return {};
    }
    const std::vector<double>& seen = findings->seen().front();
    std::vector<int> bins = tabulated(count_of(seen), [](int bin) { return bin; });
    std::ranges::stable_sort(bins, {}, [&](int bin) { return -nth(seen, bin); });
    const auto cells = [answered](const std::string& name, const std::string& figure,
                                  const std::string& exact, ui::Font font) {
        const auto cell = [font](const std::string& words) {
            return ui::text(words, ui::flush_right(font)).sized({}).grown();
        };
        return ui::row(
            {ui::text(name, {font}).sized({}).grown(1.5), cell(figure), ui::only_if(answered, cell(exact))},
            6);
    };
    ui::Blocks rows{cells("", tr("Trials"), tr("Exact"), theme::bold(15)).padded(10, 0)};
    for (const int bin : std::span(bins).first(std::min<std::size_t>(most, bins.size()))) {
        rows.push_back(
            ui::list_row(cells(nth(findings->bins(), bin).label, findings->figure(nth(seen, bin)),
                               findings->figure(nth(findings->expected().front(), bin)), theme::bold(18))));
    }
    return ui::column(rows, 4).read_as("");
}

/// The top of the axis. It allows for the answer all along, so that the scale holds still as the bars settle.
double chart_top(const Findings& findings, double unit, double part_done) {
    double most = 0;
    for (std::size_t set = 0; set < findings.seen().size(); ++set) {
        most = std::max({most, std::ranges::max(findings.seen()[set]) * part_done,
                         std::ranges::max(findings.expected()[set]) * 1.1});
    }
    // Its quarters are whole percents.
    const double step = most > 0.4 ? 0.2 : 0.04;
    return unit > 1 ? std::min(1.0, std::ceil(most / step) * step) : ui::round_axis_top(most);
}

} // namespace

std::string LabScene::describe(int set) const {
    const std::vector<Setup> all = sets();
    const Setup& setup = nth(all, set);
    std::string words = game().rules_and_board(setup.rules);
    if (question().dice_alone) {
        const Dice dice = game().dice(setup.rules).front();
        words = tr_n("{0} die with {1} sides", "{0} dice with {1} sides", dice.count, dice.sides);
    } else if (question().fewest_players > 0) {
        words = tr_n("{0} player · {1}", "{0} players · {1}", setup.players(), words);
    }
    return all.size() > 1 ? set_name(set) + ": " + words : words;
}

std::string LabScene::verdict() const {
    const Findings& findings = *run_->findings();
    const int count = count_of(findings.experiments());
    std::vector<std::string> lines = tabulated(count, [&](int set) {
        return count > 1 ? fmt::format("({}) {}", set_name(set), findings.answer(set)) : findings.answer(set);
    });
    if (guess_) {
        lines.front() +=
            ' ' + (findings.is_right(*guess_) ? tr("You guessed it!")
                                              : tr("Your guess: {0}.", nth(findings.bins(), *guess_).label));
    }
    return join(lines, "\n");
}

std::string LabScene::answer_in_words() const {
    return join(split(verdict(), "\n"), " ") + ' ' + run_->findings()->closeness();
}

std::string LabScene::progress_in_words() const {
    const Findings* findings = run_->findings();
    const std::optional<ShownTrial>& shown = run_->shown();
    if (findings == nullptr || (findings->trials() == 0 && !shown)) {
        return guess_ ? tr("Now run some trials, and see if you were right.") : tr(question().guess);
    }
    std::string words = tr("Trials: {0}", grouped(findings->trials())) + '.';
    if (shown && !shown->counted && shown->match && shown->match->game().round() > 1) {
        words += ' ' + tr("Round {0}", shown->match->game().round()) + '.';
    } else if (shown && shown->counted && question().bars == LabQuestion::Bars::shares) {
        words +=
            ' ' + tr("The latest gave: {0}.", findings->label(shown->trial.tallies.front().begin()->first));
    }
    return words;
}

ui::Block LabScene::questions(const ui::Page& page) {
    const ui::Block title = ui::text(tr(question().title), ui::centred(theme::display(30)));
    if (page.size().w < 760 * page.text_scale() || page.size().h < 600 * page.text_scale()) {
        return ui::pager("question", ui::text(tr(question().title), ui::centred(theme::display(23))),
                         {tr("Previous question"), [this] { choose_topic(topic_ - 1); }},
                         {tr("Next question"), [this] { choose_topic(topic_ + 1); }});
    }
    const auto option = [](const Topic& topic) {
        return ui::Option{fmt::format("question-{}", topic.question->id), tr(topic.question->name),
                          topic.question->icon};
    };
    return ui::column(
        {ui::tabs(mapped(topics_, option), topic_, [this](int topic) { choose_topic(topic); }), title}, 12);
}

ui::Block LabScene::legend(bool as_buttons) {
    const int count = count_of(sets_.at(&game()));
    ui::Blocks keys = tabulated(count, [&](int set) {
        const ui::Block key = ui::row({swatch(set), ui::text(describe(set), {theme::bold()}).grown()}, 10);
        const ui::Control edit{set == 0 ? "rules" : "compare", tr("Change the rules: {0}", describe(set)),
                               [this, set] { edit_rules(set); }};
        return as_buttons ? ui::button_with(edit, ui::ButtonKind::paper,
                                            ui::row({key.grown(), ui::icon("cog", 20, theme::soft_ink)}, 6)
                                                .padded(12, 4)
                                                .read_as(""))
                                .grown(20)
                          : key;
    });
    if (as_buttons && count == 1) {
        const ui::Control add{"compare", tr("Compare"), [this] { edit_rules(1); }};
        return ui::flow({keys.front(), ui::button(add, {.icon = "plus"}).grown()}, 8);
    }
    return ui::flow(keys, as_buttons ? 8 : 30);
}

ui::Block LabScene::chart(const Findings& findings, Seconds at) {
    const bool on_board = question().bars == LabQuestion::Bars::on_board;
    const ui::Block key =
        ui::only_if(answered_, exact_key(findings.exact() ? tr("Exact") : tr("Expected"), on_board));
    const std::string measure = tr(question().measure);
    const std::string counted = tr("{0} · {1}", measure, tr("Trials: {0}", grouped(findings.trials())));
    const ui::Block caption = ui::flow(
        {ui::text(answered_ ? counted : measure, {theme::bold(17), theme::soft_ink}).grown(), key}, 8);
    const ui::Block across = ui::text(tr(question().across), ui::centred(theme::bold(17), theme::soft_ink));
    return ui::column({caption, on_board ? maps(findings) : bars(findings, at),
                       ui::only_if(question().label == nullptr, across)},
                      on_board ? 4 : 0)
        .grown();
}

ui::Block LabScene::maps(const Findings& findings) {
    const std::vector<Setup> all = sets();
    const double top = std::ranges::max(
        mapped(findings.expected(), [](const auto& visits) { return std::ranges::max(visits); }));
    const auto map = [&](int set) {
        const std::size_t squares = nth(findings.experiments(), set)->expected.shares().size();
        std::vector<double> exact = nth(findings.expected(), set);
        exact.resize(answered_ ? squares : 0);
        const BoardMap figures{nth(all, set).rules,           nth(findings.seen(), set), exact, top, guess_,
                               [this](int bin) { mark(bin); }};
        return nth(parts_, set)->map(figures).sized({}).grown();
    };
    return ui::panes(tabulated(count_of(all), map), 12).grown();
}

ui::Block LabScene::bars(const Findings& findings, Seconds at) {
    const double unit = question().bars == LabQuestion::Bars::shares ? 100 : 1;
    const double top = chart_top(findings, unit, run_->part_done());
    std::vector<double> heights;
    for (const std::vector<double>& seen : findings.seen()) {
        std::ranges::transform(seen, std::back_inserter(heights),
                               [&](double value) { return value * run_->part_done() / top; });
    }
    heights_.head_for(heights, {now(), kit_.settings.preferences().reduced_motion ? 0 : 0.2 * pace()});
    heights = heights_.at(at);

    const auto tick = [&](int place) {
        const double value = top * unit * place / 4;
        const std::string number = value < 1000 ? std::to_string(std::lround(value)) : words::amount(value);
        return unit > 1 ? tr("{0}%", number) : number;
    };
    const auto label = [](const Bin& bin) {
        return bin.high == Bin::endless ? std::to_string(bin.low) + '+' : bin.label;
    };
    const auto short_label = [](const Bin& bin) {
        return std::to_string(bin.high == Bin::endless ? bin.low : bin.high);
    };
    ui::BarChart drawn{mapped(findings.bins(), label),
                       mapped(findings.bins(), short_label),
                       question().asks == LabQuestion::Asks::average,
                       {},
                       tabulated(5, tick),
                       guess_,
                       [this](int bin) { mark(bin); }};
    const bool settled = findings.trials() > 0 && run_->part_done() == 1;
    for (int set = 0; set < count_of(findings.seen()); ++set) {
        const auto first = heights.begin() + set * std::ssize(findings.bins());
        const std::vector<double> none;
        drawn.sets.push_back({set_colours.at(to_size(set)),
                              {first, first + std::ssize(findings.bins())},
                              mapped(answered_ ? nth(findings.expected(), set) : none,
                                     [top](double value) { return value / top; }),
                              mapped(settled ? nth(findings.seen(), set) : none,
                                     [&](double value) { return value > 0 ? findings.figure(value) : ""; }),
                              mapped(answered_ ? nth(findings.expected(), set) : none,
                                     [&](double value) { return findings.figure(value); })});
    }

    return ui::bar_chart(drawn);
}

ui::Block LabScene::trial(const ShownTrial& shown) {
    const Dice dice{shown.roll.count(), game().dice(sets_.at(&game()).front().rules).front().sides};
    if (!shown.match || !shown.before) {
        return dice_tray({dice, shown.roll, {shown.move.start, shown.move.length * 0.8}})
            .at_most({360, 220})
            .grown();
    }
    return ui::column({parts_.front()->trial(*shown.match, *shown.before, shown.move),
                       ui::painted({}, {52, 64},
                                   [tray = dice_tray({dice, shown.roll})](ui::Page& page, Rect box) {
                                       tray.put(page, box.centred(std::min(box.w, 200.0), box.h));
                                   })},
                      6)
        .grown();
}

ui::Block LabScene::experiment(const ui::Page& page) {
    const Findings* findings = run_->findings();
    if (findings == nullptr) {
        const ui::Block refusal = ui::well(
            ui::with_icon("warning", theme::red, ui::text(run_->refusal(), {theme::body(18)})), true);
        return run_->refusal().empty() ? progress(tr("Working it out…"), run_->worked_out())
                                       : refusal.middle().grown();
    }
    const std::optional<ShownTrial>& shown = run_->shown();
    if (!shown) {
        return chart(*findings, page.now());
    }
    // There is one board, so its trial and its map take turns. So do all, on a small page.
    const bool both = question().bars != LabQuestion::Bars::on_board &&
                      std::max(page.size().w, page.size().h) >= 900 * page.text_scale();
    if (!both) {
        return shown->counted ? chart(*findings, page.now()) : trial(*shown);
    }
    const ui::Blocks parts{trial(*shown).sized({}).grown(shown->match ? 3 : 1.5),
                           chart(*findings, page.now()).sized({}).grown(4)};
    return (page.upright() ? ui::column(parts, 12) : ui::panes(parts, 20)).grown();
}

ui::Block LabScene::remarks() const {
    if (!answered_ || run_->running()) {
        return ui::well(ui::text(progress_in_words(), ui::centred(theme::bold(20))));
    }
    const std::string closeness = run_->findings()->closeness();
    return ui::well(
        ui::column({ui::text(verdict(), ui::centred(theme::bold(20), theme::teal)),
                    ui::only_if(!closeness.empty(), ui::text(closeness, ui::centred(theme::body(18))))},
                   2));
}

void LabScene::compose(ui::Page& page) {
    // Help leads to Settings, where the language may change.
    if (const std::string title = tr(question().title); std::exchange(worded_for_, title) != title) {
        run_->reword();
    }
    const Findings* findings = run_->findings();
    const bool has_figures = findings != nullptr && !run_->running();
    if (has_figures) {
        page.table = findings->rows(answered_);
    }
    const ui::Block heading =
        screen_heading({{"menu", tr("Menu"), [this] { kit_.navigator.open_menu(); }}, "back"}, tr("Lab"),
                       {{{"table", tr("Figures"), [this] { open_table(); }, has_figures}, "sheet"},
                        {{"worksheets", tr("Worksheets"), [this] { open_worksheets(); }}, "print"},
                        share_tool([this] { share(); })});
    const ui::Block picture = experiment(page);
    const ui::Block said = ui::only_if(findings != nullptr, remarks());
    ui::Block both;
    if (!page.upright() && page.size().w >= 600 * page.text_scale()) {
        const bool roomy = page.size().h >= 560 * page.text_scale();
        // A lone board is square, and leaves room at its side.
        const bool beside = question().bars == LabQuestion::Bars::on_board && sets_.at(&game()).size() == 1 &&
                            page.size().w >= 900 * page.text_scale();
        const ui::Block shown =
            roomy && beside
                ? ui::panes(
                      {picture.sized({}).grown(5),
                       ui::column({leaders(findings, answered_), said}, 12).middle().sized({}).grown(3)},
                      16)
                : ui::column({picture, ui::only_if(roomy, said)}, 10);
        const ui::Block left =
            ui::card(ui::scroll("experiment", ui::column({questions(page), shown.grown()}, 10), 3));
        const ui::Block right = ui::card(ui::scroll(
            "controls", roomy ? all_controls() : ui::column({few_controls(true), said, legend(true)}, 8), 3));
        both = ui::panes(
            {left.sized({}).grown(), right.sized({page.by_room(250, 300) * page.text_scale()}).grown(0)}, 16);
    } else {
        // The buttons keep their places under a long answer, unless the text is so large that all must
        // scroll.
        const ui::Block upper = ui::column({questions(page), picture, said}, 10);
        const ui::Block lower = ui::column({few_controls(!answered_), legend(true)}, 8);
        const bool pinned = page.size().h >= 600 * page.text_scale();
        both = ui::card(pinned ? ui::column({ui::scroll("experiment", upper, 3), lower}, 10)
                               : ui::scroll("experiment", ui::column({upper.grown(), lower}, 10), 3));
    }
    put_table(page);
    ui::put_screen(page, ui::column({heading, both.grown()}, 12), {1600, 1600});
}

std::string LabScene::chart_as_svg(const ui::Ruler& ruler) {
    ui::Page page({960, 720}, ruler, now());
    page.draw(ui::Panel{page.area(), 0, white});
    const Findings& findings = *run_->findings();
    const std::string seed = tr("Seed {0}", cup_.seed);
    const std::string source =
        answered_ ? seed : tr("{0} · {1}", tr("Trials: {0}", grouped(findings.trials())), seed);
    ui::column({ui::text(tr(question().title), ui::centred(theme::display(30))),
                ui::text(source, ui::centred(theme::body(), theme::soft_ink)), legend(false).centre(),
                chart(findings, std::numeric_limits<Seconds>::max()), ui::only_if(answered_, remarks())},
               10)
        .put(page, page.area().inset(24));
    return draw::to_svg(ui::to_drawing(page.canvas()), tr(question().title));
}

} // namespace pegs
