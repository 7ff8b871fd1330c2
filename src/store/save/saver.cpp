#include "store/save/saver.hpp"

#include "base/translate.hpp"
#include "store/history/history.hpp"

#include <algorithm>
#include <chrono>

namespace pegs::store {
namespace {

constexpr auto between_retries = std::chrono::seconds(2);

/// What went wrong, if anything did.
std::optional<std::string> failure_of(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const std::exception& error) {
        return error.what();
    }
}

} // namespace

Saver::Saver(const DataFolder& folder, std::function<void()> wake)
    : folder_(folder), lanes_{Lane{{folder, GameKind::snakes}}, Lane{{folder, GameKind::elimination}}},
      found_{folder_.load_settings()}, wake_(std::move(wake)) {
    for (Lane& lane : lanes_) {
        if (std::optional<Saved> game = lane.slot.load()) {
            found_.games.push_back(std::move(*game));
        }
    }
    gather_notices();
    set_going();
    if (wake_) {
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    }
}

Saver::~Saver() {
    thread_ = {};
    try {
        write_round();
    } catch (...) {
        return; // The window that would tell of it is gone, and the files stand as they were.
    }
}

void Saver::save(Saved game) {
    {
        const std::scoped_lock lock(mutex_);
        new_games_.push_back(std::move(game));
    }
    set_going();
}

void Saver::save(const Settings& settings) {
    {
        const std::scoped_lock lock(mutex_);
        new_settings_ = settings;
    }
    set_going();
}

void Saver::save_sketch(std::optional<snakes::WorkshopBoard> work) {
    versions_.put(std::move(work));
    set_going();
}

bool Saver::busy() const {
    const std::scoped_lock lock(mutex_);
    return tried_ != asked_;
}

std::vector<News> Saver::take_notices() {
    const std::scoped_lock lock(mutex_);
    for (std::string& notice : versions_.take_notices()) {
        notices_.push_back({std::move(notice)});
    }
    return std::exchange(notices_, {});
}

void Saver::set_going() {
    {
        const std::scoped_lock lock(mutex_);
        ++asked_;
    }
    if (wake_) {
        arrived_.notify_one();
    } else {
        write_round();
    }
}

void Saver::serve(const std::stop_token& stop) {
    const auto more = [this] { return tried_ != asked_; };
    while (!stop.stop_requested()) {
        const bool written = write_round();
        wake_();
        std::unique_lock lock(mutex_);
        if (written) {
            arrived_.wait(lock, stop, more);
        } else {
            arrived_.wait_for(lock, stop, between_retries, more);
        }
    }
}

bool Saver::write_round() {
    std::unique_lock lock(mutex_);
    const std::size_t asked = asked_;
    std::vector<Saved> games = std::exchange(new_games_, {});
    if (new_settings_) {
        unwritten_settings_ = std::exchange(new_settings_, std::nullopt);
    }
    lock.unlock();

    for (Saved& game : games) {
        std::deque<Saved>& waiting = lane_of(game).waiting;
        if (!waiting.empty() && !waiting.back().record.finished() &&
            carries_on(waiting.back().record, game.record)) {
            waiting.pop_back();
        }
        waiting.push_back(std::move(game));
    }
    std::optional<std::string> failure;
    for (Lane& lane : lanes_) {
        if (std::optional<std::string> cause = write_lane(lane)) {
            failure = std::move(cause);
        }
    }
    const std::optional<std::string> refusal = failure_of([this] { lanes_.front().slot.deliver_parked(); });
    if (!std::exchange(tidied_, !failure)) {
        remove_stale_drafts(folder_.root());
    }
    if (unwritten_settings_ && folder_.save_settings(*unwritten_settings_)) {
        unwritten_settings_.reset();
    }
    const bool sketched = versions_.write();
    gather_notices();
    tell_of_changes(failure, refusal);

    lock.lock();
    tried_ = asked;
    return sketched && !failure && !refusal && !unwritten_settings_;
}

std::optional<std::string> Saver::write_lane(Lane& lane) {
    std::optional<std::string> failure = failure_of([&] {
        if (!tidied_) {
            lane.slot.tidy();
        }
        for (; !lane.waiting.empty(); lane.waiting.pop_front()) {
            lane.slot.store(lane.waiting.front());
        }
    });
    // The history may take a finished game even though the slot would not.
    for (const Saved& game : lane.waiting) {
        if (game.record.finished()) {
            failure_of([&] { History(folder_.history_folder()).add(game.record); });
        }
    }
    return failure;
}

void Saver::gather_notices() {
    for (std::string& notice : folder_.take_notices()) {
        tell({std::move(notice)});
    }
    for (Lane& lane : lanes_) {
        for (const std::string& notice : lane.slot.take_notices()) {
            if (std::ranges::count(told_, notice) == 0) {
                told_.push_back(notice);
                tell({notice});
            }
        }
    }
}

void Saver::tell_of_changes(const std::optional<std::string>& failure,
                            const std::optional<std::string>& refusal) {
    if (std::exchange(failing_, failure.has_value()) != failure.has_value()) {
        tell({failure ? tr("The game is not being saved, but you can play on. {0}", *failure)
                      : tr("The game is being saved again."),
              "saving", !failure});
    }
    if (std::exchange(history_refusing_, refusal.has_value()) != refusal.has_value()) {
        tell({refusal ? tr("Finished games are kept safe until the history can take them. {0}", *refusal)
                      : tr("The history has all the finished games again."),
              "history", !refusal});
    }
}

void Saver::tell(News news) {
    const std::scoped_lock lock(mutex_);
    notices_.push_back(std::move(news));
}

} // namespace pegs::store
