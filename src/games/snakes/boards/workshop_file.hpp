#pragma once

#include "games/snakes/boards/saved_boards.hpp"

#include <mutex>

namespace pegs::snakes {

/// A board in the workshop, and the saved board that it began as.
struct WorkshopBoard {
    Board board;
    std::optional<SavedBoard> origin;

    bool operator==(const WorkshopBoard&) const = default;
};

std::string workshop_text(const WorkshopBoard& work);
/// Its origin is taken to be in `boards_folder`. Throws `FileError`.
WorkshopBoard parse_workshop(std::string_view bytes, const std::filesystem::path& file,
                             const std::filesystem::path& boards_folder);

/// The file that holds the workshop's open board. One thread may `write` while another does the rest.
/// What goes wrong becomes a notice.
class WorkshopFile {
public:
    explicit WorkshopFile(const store::DataFolder& folder)
        : folder_(folder.saves_folder()), boards_(folder.boards_folder()) {}

    /// What was last put, or else what the file holds.
    std::optional<WorkshopBoard> latest();
    /// Nothing removes the file. It never waits for the disk.
    void put(std::optional<WorkshopBoard> work);
    /// Returns whether the file is now up to date.
    bool write();

    std::vector<std::string> take_notices();

private:
    struct Contents {
        std::filesystem::path file;
        std::string bytes;
        std::optional<WorkshopBoard> work;
    };

    /// Sets a damaged file aside, and passes over a newer one. Throws `FileError` if it cannot.
    Contents look();
    void store(const std::optional<WorkshopBoard>& work);
    void notify(const std::string& sentence);

    std::filesystem::path folder_;
    std::filesystem::path boards_;

    std::mutex disk_mutex_;
    std::string own_bytes_; ///< What this copy of the program last opened or wrote.
    std::size_t written_ = 0;
    bool failing_ = false;
    bool told_of_newer_ = false;

    std::mutex mutex_;
    std::optional<WorkshopBoard> latest_;
    std::size_t puts_ = 0;
    std::vector<std::string> notices_;
};

} // namespace pegs::snakes
