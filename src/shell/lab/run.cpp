#include "shell/lab/run.hpp"

#include "base/translate.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pegs {
namespace {

Job<std::vector<SharedExperiment>> prepared(const LabQuestion* question, std::vector<Setup> sets) {
    std::vector<SharedExperiment> all;
    for (const Setup& set : sets) {
        const double part = 1.0 / count_of(sets);
        Job<SharedExperiment> one =
            question->prepare(set).as_part(count_of(all) * part, (count_of(all) + 1) * part);
        all.push_back(co_await one);
    }
    co_return all;
}

} // namespace

LabRun::LabRun(Worker& worker, const LabQuestion& question, const std::vector<Setup>& sets, Seed seed)
    : worker_(worker), question_(question), seed_(seed) {
    for (const Setup& set : sets) {
        if (const std::optional<WhyUnplayable> why = set.game().why_unplayable(set.rules)) {
            refusal_ = why->text;
            return;
        }
    }
    preparing_ = worker.start(prepared(&question, sets));
}

double LabRun::part_done() const {
    return findings_ && running() && !shown_
               ? static_cast<double>(findings_->trials()) / static_cast<double>(wanted_)
               : 1;
}

void LabRun::ask_for(std::int64_t trials, Seconds now, double pace) {
    // A few are slow enough to see one by one, and the most take under a second.
    const Seconds length = 1.8 - 0.28 * std::log10(static_cast<double>(trials));
    if (shown_) {
        stop();
    }
    shown_.reset();
    begun_at_ = wanted_;
    wanted_ += trials;
    pace_ = pace;
    pacing_ = {now, trials == 1 ? 0 : length * pace};
}

void LabRun::stop() {
    play_shown(std::numeric_limits<Seconds>::infinity());
    trying_ = {};
    wanted_ = findings_ ? findings_->trials() : 0;
}

void LabRun::start_again(Seed seed) {
    seed_ = seed;
    shown_.reset();
    if (findings_) {
        findings_ = Findings(question_, findings_->experiments());
    }
    stop();
}

void LabRun::take_up(const std::vector<SharedExperiment>& experiments) {
    if (std::ranges::count(experiments, nullptr) > 0) {
        refusal_ = tr("These games are too long to try. Choose another board or other rules.");
    } else {
        findings_.emplace(question_, experiments);
    }
    preparing_ = {};
}

void LabRun::update(Seconds now) {
    if (const auto* experiments = preparing_.result()) {
        take_up(*experiments);
    }
    if (!findings_) {
        return;
    }
    if (const Trials* more = trying_.result()) {
        if (wanted_ == begun_at_ + 1 && findings_->trials() == begun_at_) {
            show(*more, now);
        } else {
            findings_->add(*more);
        }
        trying_ = {};
    }
    play_shown(now);
    const auto due = begun_at_ + static_cast<std::int64_t>(std::ceil(
                                     static_cast<double>(wanted_ - begun_at_) * pacing_.progress(now)));
    if (const std::int64_t done = findings_->trials();
        !shown_ && !trying_.started() && done < std::min(due, wanted_)) {
        trying_ = worker_.start(run_trials(findings_->experiments(), seed_, done, due - done));
    }
}

void LabRun::show(const Trials& trial, Seconds now) {
    ShownTrial& shown = shown_.emplace(ShownTrial{.trial = trial, .move = {now, 0}});
    if (const std::optional<Setup> table =
            findings_ ? findings_->experiments().front()->table : std::nullopt) {
        shown.before = shown.match.emplace(*table, DiceCup()).game();
    }
}

void LabRun::play_shown(Seconds now) {
    constexpr Seconds longest_move = 0.8;
    constexpr Seconds longest_trial = 20;
    if (!shown_ || !findings_) {
        return;
    }
    ShownTrial& shown = *shown_;
    const std::vector<Move>& moves = shown.trial.moves;
    const Seconds each = pace_ * std::min(longest_move, longest_trial / count_of(moves));
    while (shown.played < moves.size() && !shown.move.running(now)) {
        const Move& move = moves[shown.played++];
        if (shown.match) {
            shown.before = shown.match->game();
            shown.match->play(move);
        }
        shown.roll = std::holds_alternative<Roll>(move) ? std::get<Roll>(move) : shown.roll;
        shown.move = shown.move.then(each);
    }
    if (!shown.move.running(now) && !std::exchange(shown.counted, true)) {
        shown.move = {};
        findings_->add(shown.trial);
    }
}

} // namespace pegs
