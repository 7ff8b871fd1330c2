#include "shell/lab/scene.hpp"

#include "base/translate.hpp"
#include "shell/lab/dialogs.hpp"
#include "shell/setup/parts.hpp"
#include "store/link.hpp"
#include "table/share.hpp"

namespace pegs {

LabScene::LabScene(LabKit kit, const LabLaunch& start)
    : kit_(std::move(kit)), cup_{.seed = start.cup.seed, .chosen = start.cup.chosen} {
    for (const GameModule& module : kit_.modules) {
        const Setup& chosen = kit_.settings.chosen(*module.info);
        sets_[module.info] = {{chosen.rules, plain_seats(chosen.players())}};
        for (const LabQuestion& one : module.questions) {
            topics_.push_back({&one, module.info});
        }
    }
    if (start.question != nullptr) {
        topic_ = place_of(topics_, start.question, &Topic::question);
        sets_[&game()] = start.sets;
    }
    begin();
}

std::vector<Setup> LabScene::sets() const {
    std::vector<Setup> all = sets_.at(&game());
    for (Setup& set : all) {
        set.seats = plain_seats(
            std::max({set.players(), question().fewest_players, game().fewest_players(set.rules)}));
    }
    return all;
}

void LabScene::begin() {
    run_ = std::make_unique<LabRun>(kit_.takeaway.worker, question(), sets(), cup_.seed);
    for (std::unique_ptr<LabPart>& part : parts_) {
        part = view_of(kit_.views, game()).lab_part();
    }
    guess_.reset();
    answered_ = false;
    heights_ = {};
}

void LabScene::change_of_rules() {
    std::erase_if(put_by_, [this](const auto& work) { return nth(topics_, work.first).game == &game(); });
    begin();
}

void LabScene::update() {
    const bool was_running = run_->running();
    run_->update(now());
    if (was_running && !run_->running()) {
        stage().say(answered_ ? answer_in_words() : progress_in_words());
    }
}

void LabScene::choose_topic(int topic) {
    run_->stop();
    // One that is still being worked out would hold up the next.
    if (run_->findings() != nullptr) {
        put_by_[topic_] = {cup_, std::move(run_), guess_, answered_};
    }
    topic_ = (topic + count_of(topics_)) % count_of(topics_);
    begin();
    if (auto earlier = put_by_.extract(topic_)) {
        Work& work = earlier.mapped();
        cup_ = work.cup;
        run_ = std::move(work.run);
        guess_ = work.guess;
        answered_ = work.answered;
    }
    stage().say(tr(question().title));
}

void LabScene::mark(int bin) {
    if (!answered_) {
        guess_ = bin < 0 ? std::nullopt : std::optional(bin);
    }
}

void LabScene::show_answer() {
    answered_ = !answered_;
    if (answered_) {
        stage().say(answer_in_words());
    }
}

// A seed that nobody asked for would only give the class the same trials again.
void LabScene::start_again() {
    cup_.seed = cup_.chosen ? cup_.seed : DiceCup{cup_.seed}.after(0).seed;
    run_->start_again(cup_.seed);
    answered_ = false;
}

void LabScene::edit_rules(int set) {
    std::vector<Setup>& all = sets_.at(&game());
    if (set == count_of(all)) {
        all.push_back(all.front());
        change_of_rules();
    }
    const auto change = [this, &all, set](const std::optional<Setup>& next) {
        if (next) {
            nth(all, set) = *next;
        } else {
            all.pop_back();
        }
        change_of_rules();
    };
    open_lab_rules(stage(), view_of(kit_.views, game()),
                   {nth(sets(), set), question().fewest_players, set > 0, change});
}

void LabScene::choose_seed() {
    open_dialog<SeedDialog>(stage(), cup_.seed, [this](std::optional<Seed> seed) {
        cup_ = {.seed = seed.value_or(random_seed()), .chosen = seed.has_value()};
        put_by_.clear();
        run_->start_again(cup_.seed);
        answered_ = false;
    });
}

void LabScene::share() {
    if (!run_->refusal().empty()) {
        open_dialog<MessageDialog>(stage(), tr("This cannot be played"), run_->refusal());
        return;
    }
    const std::vector<Setup> all = sets();
    Sharing sharing{all.front(), cup_, tr(question().title), {{"lab", std::string(question().id)}}};
    if (all.size() > 1) {
        sharing.more.push_back({"beside", store::link_text(store::link_parts(all.back(), {}))});
    }
    open_share(stage(), view_of(kit_.views, game()), sharing, kit_.page_address);
}

void LabScene::open_table() {
    open_lab_table(kit_.takeaway, question(), *run_->findings(), answered_,
                   [this](const ui::Ruler& ruler) { return chart_as_svg(ruler); });
}

void LabScene::open_worksheets() {
    std::vector<WorksheetOffer> offers;
    for (const GameModule& module : kit_.modules) {
        for (const Worksheet& kind : module.worksheets) {
            offers.push_back({&kind, sets_.at(module.info).front().rules});
        }
    }
    pegs::open_worksheets(kit_.takeaway, offers, cup_.seed);
}

std::string LabScene::position() const {
    std::string all = tr(question().title) + ' ' + progress_in_words();
    if (const Findings* findings = run_->findings()) {
        const auto rows = findings->rows(answered_);
        for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
            all += ' ' + row_in_words(rows.front(), *row);
        }
    }
    return all;
}

bool LabScene::key(const ui::KeyPressed& input) {
    return act_on(input, {{ui::Key::escape, [this] { kit_.navigator.open_menu(); }},
                          {ui::Key::help, [this] { kit_.navigator.open_help(game()); }}});
}

} // namespace pegs
