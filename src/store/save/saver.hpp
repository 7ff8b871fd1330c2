#pragma once

#include "base/worker.hpp"
#include "store/save/slot.hpp"

#include <map>
#include <set>

namespace pegs::store {

/// A sentence for the player.
struct News {
    std::string text;
    std::string subject; ///< If it has one, it makes earlier news on that subject untrue.
    bool good = false;
};

/// Writes games, settings and other files on a thread of its own, so that a slow disk holds up no frame. What
/// cannot be written is kept and tried again, for the last time when the saver is destroyed.
class Saver {
public:
    /// What the last run left.
    struct Found {
        Settings settings;
        std::vector<Saved> games;
    };

    /// `wake` is called on the saver's thread after each round of writing. Without it, or where there is no
    /// thread to be had, each save is written at once.
    explicit Saver(const DataFolder& folder, std::function<void()> wake = {});
    Saver(const Saver&) = delete;
    Saver& operator=(const Saver&) = delete;
    ~Saver();

    const Found& found() const { return found_; }
    /// Takes the place of an earlier state of the same game that is still waiting.
    void save(Saved game);
    void save(const Settings& settings);
    /// Calls `write`, which must own all that it uses but the saver, until it returns true or a later one of
    /// the same name takes its place.
    void keep_written(std::string name, std::function<bool()> write);
    /// Something that was handed in has not been tried yet.
    bool busy() const { return tried_ != asked_ || disk::busy(); }

    /// Any thread may add to the notices.
    void tell(News news);
    /// Tells the player why games are not being saved, or that they are again.
    void tell_of_saving(const std::optional<std::string>& failure);
    void tell_once(const std::string& sentence);
    /// Sentences that the player has yet to be told.
    std::vector<News> take_notices();

private:
    /// One game's slot, and what is still to go into it, oldest first.
    struct Lane {
        Slot slot;
        std::deque<Saved> waiting;
    };

    /// Has the worker add to what waits, and then try it all, unless more is on its way.
    void hand_in(std::function<void()> add);
    void write_round();
    /// Returns the cause of a failure.
    std::optional<std::string> write_lane(Lane& lane);
    void pass_on_folder_notices();

    // Once the worker has started, these are its alone.
    DataFolder folder_;
    std::map<std::string_view, Lane> lanes_;
    std::map<std::string, std::function<bool()>> unwritten_;
    bool tidied_ = false;
    bool failing_ = false;
    bool history_refusing_ = false;

    std::mutex mutex_;
    std::vector<News> notices_;
    std::set<std::string> told_;

    std::atomic<std::size_t> asked_ = 0;
    std::atomic<std::size_t> tried_ = 0;
    Found found_;
    Worker worker_; ///< Last, so that it finishes while the rest is still there.
};

} // namespace pegs::store
