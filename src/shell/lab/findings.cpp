#include "shell/lab/findings.hpp"

#include "engine/words/words.hpp"

#include <algorithm>
#include <cmath>

namespace pegs {
namespace {

std::string mean_text(double mean) {
    return mean < 1000 ? words::decimal(mean, 2) : words::amount(mean);
}

DataTable by_set(std::vector<DataTable> tables) {
    if (tables.size() == 1) {
        return tables.front();
    }
    DataTable all{tables.front().columns};
    all.columns.insert(all.columns.begin(), "rules");
    for (int set = 0; set < count_of(tables); ++set) {
        for (auto& row : nth(tables, set).rows) {
            row.insert(row.begin(), std::int64_t{set + 1});
            all.rows.push_back(std::move(row));
        }
    }
    return all;
}

} // namespace

std::string grouped(std::int64_t number) {
    // TRANSLATORS: The thousands of a number, and its last three digits.
    return number < 1000 ? std::to_string(number)
                         : tr("{0},{1}", grouped(number / 1000), fmt::format("{:03}", number % 1000));
}

std::string set_name(int set) {
    // TRANSLATORS: The first and the second set of rules.
    return set == 0 ? tr("A") : tr("B");
}

Findings::Findings(const LabQuestion& question, std::vector<SharedExperiment> experiments)
    : question_(&question), experiments_(std::move(experiments)) {
    if (question.asks == LabQuestion::Asks::average) {
        const auto reach = [](const SharedExperiment& one) { return one->expected.reaching(0.99); };
        bins_ = std::ranges::max(experiments_, {}, reach)->expected.bins();
        // The other set may have numbers that these bins were not made for.
        for (const SharedExperiment& experiment : experiments_) {
            if (const std::int64_t low = bins_.front().low;
                low > 0 && experiment->expected.in({0, low - 1}) > words::least_worth) {
                bins_.insert(bins_.begin(), {0, low - 1, tr("{0} or fewer", low - 1)});
            }
            if (const std::int64_t high = bins_.back().high;
                high < Bin::endless &&
                experiment->expected.in({high + 1, Bin::endless}) > words::least_worth) {
                bins_.push_back({high + 1, Bin::endless, tr("{0} or more", high + 1)});
            }
        }
    } else {
        ByNumber numbers;
        for (const SharedExperiment& experiment : experiments_) {
            numbers.insert(experiment->expected.shares().begin(), experiment->expected.shares().end());
        }
        bins_ = mapped(numbers, [this](const auto& entry) {
            return Bin{entry.first, entry.first, label(entry.first)};
        });
    }
    for (const SharedExperiment& experiment : experiments_) {
        expected_.push_back(mapped(bins_, [&](const Bin& bin) { return experiment->expected.in(bin); }));
    }
    add({.tallies = std::vector<ByNumber>(experiments_.size())});
}

void Findings::add(const Trials& more) {
    trials_.add(more);
    const auto count = static_cast<double>(std::max<std::int64_t>(1, trials_.count));
    seen_.clear();
    for (const ByNumber& tally : trials_.tallies) {
        seen_.push_back(mapped(bins_, [&](const Bin& bin) { return sum_in(tally, bin) / count; }));
    }
}

void Findings::reword() {
    bins_ = Findings(*question_, experiments_).bins_;
}

std::string Findings::figure(double value, bool fine) const {
    if (question_->bars == LabQuestion::Bars::shares) {
        return tr("{0}%", words::decimal(value * 100, fine ? 2 : 1));
    }
    return mean_text(value);
}

std::string Findings::label(std::int64_t number) const {
    return question_->label != nullptr ? question_->label(number) : std::to_string(number);
}

bool Findings::exact() const {
    return std::ranges::all_of(experiments_,
                               [](const SharedExperiment& one) { return one->method == Method::exact; });
}

std::vector<int> Findings::best_bins(int set) const {
    const std::vector<double>& figures = nth(expected_, set);
    const double best =
        question_->asks == LabQuestion::Asks::least ? std::ranges::min(figures) : std::ranges::max(figures);
    std::vector<int> bins = tabulated(count_of(figures), [](int bin) { return bin; });
    std::erase_if(bins, [&](int bin) { return std::abs(nth(figures, bin) - best) > words::least_worth; });
    return bins;
}

std::string Findings::answer(int set) const {
    constexpr int most_named = 3;
    if (question_->asks == LabQuestion::Asks::average) {
        const double seen = weighted_sum(nth(trials_.tallies, set)) /
                            static_cast<double>(std::max<std::int64_t>(1, trials()));
        const std::string mean = mean_text(nth(experiments_, set)->mean);
        return tr(question_->answer,
                  trials() > 0 ? tr("{0} (in your trials, {1})", mean, mean_text(seen)) : mean);
    }
    const std::vector<int> best = best_bins(set);
    const std::string top = figure(nth(nth(expected_, set), best.front()), true);
    const auto name = [this](int bin) { return nth(bins_, bin).label; };
    if (count_of(best) == count_of(nth(experiments_, set)->expected.shares())) {
        return tr("They are all alike, at {0} each.", top);
    }
    return tr(question_->answer,
              count_of(best) > most_named ? tr("{0} and others", name(best.front()))
                                          : words::listing(mapped(best, name)),
              top, figure(1.0 / count_of(nth(experiments_, set)->expected.shares()), true));
}

bool Findings::is_right(int guess) const {
    if (question_->asks != LabQuestion::Asks::average) {
        return std::ranges::count(best_bins(0), guess) > 0;
    }
    const std::int64_t mean = std::llround(experiments_.front()->mean);
    return nth(bins_, guess).low <= mean && mean <= nth(bins_, guess).high;
}

std::string Findings::closeness() const {
    std::string caveat =
        exact() ? ""
                : tr("These rules have no exact figures here, so the lines come from a long simulation.");
    if (trials() == 0) {
        return caveat;
    }
    double seen = 0;
    double expected = 0;
    std::string where = bins_.front().label;
    for (std::size_t set = 0; set < seen_.size(); ++set) {
        for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
            if (std::abs(seen_[set][bin] - expected_[set][bin]) >= std::abs(seen - expected)) {
                seen = seen_[set][bin];
                expected = expected_[set][bin];
                where = bins_[bin].label +
                        (seen_.size() > 1 ? fmt::format(" ({})", set_name(static_cast<int>(set))) : "");
            }
        }
    }
    const char* sentence =
        tr_later("So many trials even out luck: at worst, for {0}, they gave {1} where {2} was expected.");
    if (trials() < 10'000) {
        sentence =
            trials() < 100
                ? tr_later("So few trials are mostly luck: for {0} they gave {1} where {2} was expected.")
                : tr_later("At worst, for {0}, the trials gave {1} where {2} was expected; more trials will "
                           "even out that luck.");
    }
    return tr(sentence, where, figure(seen, true), figure(expected, true)) + (exact() ? "" : " ") + caveat;
}

std::vector<std::vector<std::string>> Findings::rows(bool answered) const {
    std::vector<std::vector<std::string>> all{{tr(question_->across)}};
    for (const Bin& bin : bins_) {
        all.push_back({bin.label});
    }
    const auto add_column = [&](int set, const std::string& heading, const std::vector<double>& figures) {
        all.front().push_back(seen_.size() > 1 ? set_name(set) + ": " + heading : heading);
        for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
            all[bin + 1].push_back(figure(figures[bin], true));
        }
    };
    for (int set = 0; set < count_of(seen_); ++set) {
        add_column(set, tr("Trials"), nth(seen_, set));
        if (answered) {
            add_column(set, nth(experiments_, set)->method == Method::exact ? tr("Exact") : tr("Expected"),
                       nth(expected_, set));
        }
    }
    return all;
}

DataTable Findings::trial_data() const {
    return by_set(tabulated(count_of(experiments_), [this](int set) {
        const Experiment& experiment = *nth(experiments_, set);
        return trial_table(question_->columns, nth(trials_.tallies, set), trials(),
                           experiment.method == Method::exact ? &experiment.expected : nullptr);
    }));
}

DataTable Findings::exact_data() const {
    return by_set(mapped(experiments_, [this](const SharedExperiment& one) {
        return exact_table(question_->columns, one->expected).value_or(DataTable());
    }));
}

} // namespace pegs
