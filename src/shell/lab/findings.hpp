#pragma once

#include "engine/experiment.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pegs {

/// "100,000"
std::string grouped(std::int64_t number);

/// What the trials have shown, bin by bin, beside what was expected. The bins never depend on the trials.
class Findings {
public:
    /// None of the experiments may be null.
    Findings(const LabQuestion& question, std::vector<SharedExperiment> experiments);

    const std::vector<SharedExperiment>& experiments() const { return experiments_; }
    const std::vector<Bin>& bins() const { return bins_; }
    std::int64_t trials() const { return trials_.count; }
    void add(const Trials& more);
    /// For another language.
    void reword();

    /// By set of rules, and then by bin: for each trial.
    const std::vector<std::vector<double>>& seen() const { return seen_; }
    const std::vector<std::vector<double>>& expected() const { return expected_; }
    /// "16.7%" or "1.25". A `fine` share has one more place.
    std::string figure(double value, bool fine = false) const;
    std::string label(std::int64_t number) const;

    /// Whether the lines are exact, and not from a long simulation.
    bool exact() const;
    /// The answer under one set of rules.
    std::string answer(int set) const;
    /// Whether this bin was the one to mark, under the first set.
    bool is_right(int guess) const;
    /// How close the trials came, and why.
    std::string closeness() const;

    /// With the headings first.
    std::vector<std::vector<std::string>> rows(bool answered) const;
    /// A row for each number. With two sets of rules, the first column says which.
    DataTable trial_data() const;
    DataTable exact_data() const;

private:
    /// Those with the highest or the lowest expected figure, as the question asks.
    std::vector<int> best_bins(int set) const;

    const LabQuestion* question_;
    std::vector<SharedExperiment> experiments_;
    std::vector<Bin> bins_;
    Trials trials_;
    std::vector<std::vector<double>> seen_;
    std::vector<std::vector<double>> expected_;
};

/// "A" or "B".
std::string set_name(int set);

} // namespace pegs
