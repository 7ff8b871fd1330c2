#include "store/save/saver.hpp"

#include "base/translate.hpp"
#include "store/history/history.hpp"

#include <utility>

namespace pegs::store {
namespace {

constexpr Seconds between_retries = 2;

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
    : folder_(folder), found_{folder_.load_settings()}, worker_(std::move(wake)) {
    pass_on_folder_notices();
    for (const GameInfo* game : folder.games()) {
        Slot slot(folder, *game, std::bind_front(&Saver::tell_once, this));
        if (std::optional<Saved> saved = slot.load()) {
            found_.games.push_back(std::move(*saved));
        }
        lanes_.emplace(game->id, Lane{std::move(slot)});
    }
    hand_in([] {});
}

Saver::~Saver() {
    hand_in([] {});
}

void Saver::save(Saved game) {
    hand_in([this, game = std::move(game)]() mutable {
        std::deque<Saved>& waiting = lanes_.at(game.game().id).waiting;
        if (!waiting.empty() && !waiting.back().record.finished() && !waiting.back().takes_back &&
            carries_on(waiting.back().record, game.record)) {
            waiting.pop_back();
        }
        waiting.push_back(std::move(game));
    });
}

void Saver::save(const Settings& settings) {
    keep_written("settings", [this, settings] { return folder_.save_settings(settings); });
}

void Saver::keep_written(std::string name, std::function<bool()> write) {
    hand_in([this, name = std::move(name), write = std::move(write)] { unwritten_[name] = write; });
}

void Saver::tell(News news) {
    const std::scoped_lock lock(mutex_);
    notices_.push_back(std::move(news));
}

void Saver::tell_of_saving(const std::optional<std::string>& failure) {
    tell({failure ? tr("The game is not being saved, but you can play on. {0}", *failure)
                  : tr("The game is being saved again."),
          "saving", !failure});
}

void Saver::tell_once(const std::string& sentence) {
    const std::scoped_lock lock(mutex_);
    if (told_.insert(sentence).second) {
        notices_.push_back({sentence});
    }
}

std::vector<News> Saver::take_notices() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(notices_, {});
}

void Saver::hand_in(std::function<void()> add) {
    worker_.post([this, add = std::move(add), turn = ++asked_] {
        add();
        if (turn == asked_) {
            failure_of([this] { write_round(); });
            tried_ = turn;
        }
    });
    if (worker_.needs_time()) {
        disk::when_current([this] { worker_.work_for(); });
    }
}

void Saver::write_round() {
    worker_.when_idle(between_retries, [this] { failure_of([this] { write_round(); }); });
    std::optional<std::string> failure;
    for (auto& [game, lane] : lanes_) {
        if (std::optional<std::string> cause = write_lane(lane)) {
            failure = std::move(cause);
        }
    }
    const std::optional<std::string> refusal =
        failure_of([this] { KeptGames(folder_).deliver_parked(std::bind_front(&Saver::tell_once, this)); });
    if (!std::exchange(tidied_, !failure)) {
        remove_stale_temporaries(folder_.root());
    }
    std::erase_if(unwritten_, [](const auto& file) { return file.second(); });
    pass_on_folder_notices();
    if (std::exchange(failing_, failure.has_value()) != failure.has_value()) {
        tell_of_saving(failure);
    }
    if (std::exchange(history_refusing_, refusal.has_value()) != refusal.has_value()) {
        tell({refusal ? tr("Finished games are kept safe until the history can take them. {0}", *refusal)
                      : tr("The history has all the finished games again."),
              "history", !refusal});
    }
    if (!failure && !refusal && unwritten_.empty()) {
        worker_.when_idle(0, nullptr);
    }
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
            failure_of([&] { History(folder_.history_folder(), folder_.games()).add(game.record); });
        }
    }
    return failure;
}

void Saver::pass_on_folder_notices() {
    for (std::string& notice : folder_.take_notices()) {
        tell({std::move(notice)});
    }
}

} // namespace pegs::store
