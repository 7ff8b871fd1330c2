#pragma once

#include "base/job.hpp"
#include "engine/setup.hpp"
#include "rules/elimination/rules.hpp"

#include <map>
#include <mutex>

namespace pegs::elimination::odds {

/// The chance of each total that can happen, lowest first.
using Totals = std::vector<std::pair<Score, double>>;

/// The totals of one and then the other. Null if there are too many to work out.
Job<std::shared_ptr<const Totals>> added(const Totals& one, const Totals& other);

/// What runs of fresh boards add up to. It remembers them, so that a move in a long match costs no more than
/// one in a short match. Threads may share it.
class Runs {
public:
    using OneBoard = std::function<Job<Totals>(Brain)>;

    /// How one fresh board ends. `one_board` must outlive the job.
    Job<std::shared_ptr<const Totals>> board(const OneBoard& one_board, Brain brain);
    /// Null if there are too many totals. A brain must always be given with the same `board`.
    Job<std::shared_ptr<const Totals>> of(const Totals& board, Brain brain, int boards);
    /// A match only gets shorter.
    void forget_beyond(int boards);

private:
    std::mutex mutex_;
    std::map<Brain, std::shared_ptr<const Totals>> boards_;
    std::map<std::pair<int, Brain>, std::shared_ptr<const Totals>> known_;
};

} // namespace pegs::elimination::odds
