#pragma once

#include "games/snakes/store/saved_boards.hpp"
#include "store/save/saver.hpp"

#include <memory>

namespace pegs::snakes {

/// A board in the workshop, and the saved board that it began as.
struct WorkshopBoard {
    Board board;
    std::optional<SavedBoard> origin;

    bool operator==(const WorkshopBoard&) const = default;
};

std::string workshop_text(const WorkshopBoard& open);
/// Its origin is taken to be in `boards_folder`. Throws `FileError`.
WorkshopBoard parse_workshop(std::string_view bytes, const std::filesystem::path& file,
                             const std::filesystem::path& boards_folder);

/// The file that holds the workshop's open board, so that it outlives a crash. The saver writes it, even
/// after this is gone, and tells what goes wrong.
class WorkshopFile {
public:
    WorkshopFile(const store::DataFolder& folder, store::Saver& saver);

    /// What was last put, or else what the file holds. It is not read until now.
    std::optional<WorkshopBoard> latest();
    /// Nothing removes the file. It never waits for the saver's thread.
    void put(const std::optional<WorkshopBoard>& open);

private:
    struct OnDisk;

    std::shared_ptr<OnDisk> disk_; ///< From the first `put`, only the saver's thread changes it.
    bool ever_put_ = false;
    std::optional<WorkshopBoard> latest_;
};

} // namespace pegs::snakes
