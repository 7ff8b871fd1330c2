#pragma once

#include "base/worker.hpp"
#include "engine/game_info.hpp"
#include "shell/lab/findings.hpp"
#include "ui/tween.hpp"

namespace pegs {

/// A single trial as it is being shown.
struct ShownTrial {
    Trials trial;
    std::optional<Match> match; ///< Nothing if it is only a roll.
    std::optional<AnyGame> before;
    std::size_t played = 0;
    Roll roll;
    ui::Tween move;
    bool counted = false;
};

/// One experiment in progress: it is worked out, and then runs its trials no faster than they can be
/// followed.
class LabRun {
public:
    LabRun(Worker& worker, const LabQuestion& question, const std::vector<Setup>& sets, Seed seed);

    /// Null until it is worked out, and for good if it is refused.
    const Findings* findings() const { return findings_ ? &*findings_ : nullptr; }
    const std::string& refusal() const { return refusal_; }
    double worked_out() const { return preparing_.started() ? preparing_.done() : 1; }
    bool busy() const { return preparing_.started() || running(); }
    bool running() const { return findings_ && findings_->trials() < wanted_; }
    /// How much of all that is wanted has been tried, from 0 to 1.
    double part_done() const;
    /// The latest trial, if that was a single one.
    const std::optional<ShownTrial>& shown() const { return shown_; }

    /// `pace` stretches the time that they take, and with 0 they come as fast as they can.
    void ask_for(std::int64_t trials, Seconds now, double pace);
    /// Keeps the trials that have been played.
    void stop();
    /// Forgets the trials.
    void start_again(Seed seed);
    void update(Seconds now);
    void reword() {
        if (findings_) {
            findings_->reword();
        }
    }

private:
    void take_up(const std::vector<SharedExperiment>& experiments);
    void show(const Trials& trial, Seconds now);
    void play_shown(Seconds now);

    Worker& worker_;
    const LabQuestion& question_;
    Seed seed_;
    Task<std::vector<SharedExperiment>> preparing_;
    std::string refusal_;
    std::optional<Findings> findings_;
    std::int64_t wanted_ = 0;
    std::int64_t begun_at_ = 0; ///< The count of trials when more were last asked for.
    ui::Tween pacing_;
    double pace_ = 0;
    Task<Trials> trying_;
    std::optional<ShownTrial> shown_;
};

} // namespace pegs
