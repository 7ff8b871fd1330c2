#pragma once

#include "games/snakes/boards/workshop_file.hpp"
#include "store/save/slot.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace pegs::store {

/// A sentence for the player.
struct News {
    std::string text;
    std::string subject; ///< If it has one, it makes earlier news on that subject untrue.
    bool good = false;
};

/// Writes games and settings on a thread of its own, so that a slow disk holds up no frame. What cannot
/// be written is kept and tried again, for the last time when the saver is destroyed.
class Saver {
public:
    /// What the last run left.
    struct Found {
        Settings settings;
        std::vector<Saved> games;
    };

    /// `wake` is called on the saver's thread after each round of writing. Without it there is no thread,
    /// and each save is written at once, as tests like it.
    explicit Saver(const DataFolder& folder, std::function<void()> wake = {});
    Saver(const Saver&) = delete;
    Saver& operator=(const Saver&) = delete;
    ~Saver();

    const Found& found() const { return found_; }
    /// Takes the place of an earlier state of the same game that is still waiting.
    void save(Saved game);
    void save(const Settings& settings);
    void save_sketch(std::optional<snakes::WorkshopBoard> work);
    /// Its file is not read until this is called.
    std::optional<snakes::WorkshopBoard> work() { return versions_.latest(); }
    /// Something that was handed in has not been tried yet.
    bool busy() const;
    /// Sentences that the player has yet to be told.
    std::vector<News> take_notices();

private:
    /// One game's slot, and what is still to go into it, oldest first.
    struct Lane {
        Slot slot;
        std::deque<Saved> waiting;
    };

    void set_going();
    void serve(const std::stop_token& stop);
    /// Tries all that waits. Returns whether it is all written.
    bool write_round();
    /// Returns the cause of a failure.
    std::optional<std::string> write_lane(Lane& lane);
    void gather_notices();
    /// Tells when saving, or adding to the history, stops or starts working.
    void tell_of_changes(const std::optional<std::string>& failure,
                         const std::optional<std::string>& refusal);
    void tell(News news);
    Lane& lane_of(const Saved& game) { return lanes_.at(static_cast<std::size_t>(game.game())); }

    // Once the thread runs, these are its alone.
    DataFolder folder_;
    std::array<Lane, all_games.size()> lanes_;
    std::optional<Settings> unwritten_settings_;
    std::vector<std::string> told_;
    bool tidied_ = false;
    bool failing_ = false;
    bool history_refusing_ = false;

    mutable std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::vector<Saved> new_games_;
    std::optional<Settings> new_settings_;
    std::size_t asked_ = 0;
    std::size_t tried_ = 0;
    std::vector<News> notices_;

    snakes::WorkshopFile versions_{folder_};
    Found found_;
    std::function<void()> wake_;
    std::jthread thread_;
};

} // namespace pegs::store
