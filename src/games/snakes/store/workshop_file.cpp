#include "games/snakes/store/workshop_file.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "games/snakes/info/info.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace pegs::snakes {
namespace {

constexpr int workshop_format = 1;

Board workshop_board(const Fields& fields) {
    const nlohmann::json& object = fields.need("board", nlohmann::json::object());
    Board board = board_from_json(object, fields.file());
    if (board.squares() > most_squares_in_window) {
        fields.refuse("board");
    }
    // A board with no name yet must not take that of the file.
    return object.value("name", nlohmann::json()) == nlohmann::json("")
               ? Board("", board.squares(), board.columns(), board.jumps())
               : board;
}

} // namespace

std::string workshop_text(const WorkshopBoard& open) {
    nlohmann::json object{{"format", workshop_format}, {"board", to_json(open.board)}};
    if (open.origin) {
        object["origin"] = {{"file", to_text(open.origin->file.filename())},
                            {"board", to_json(open.origin->board)}};
    }
    return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

WorkshopBoard parse_workshop(std::string_view bytes, const std::filesystem::path& file,
                             const std::filesystem::path& boards_folder) {
    const nlohmann::json object = parse_json(decode_text(bytes), file);
    const Fields fields(object, file);
    fields.require_format(workshop_format);
    WorkshopBoard open{workshop_board(fields), std::nullopt};
    if (!object.value("origin", nlohmann::json()).is_null()) {
        const Fields origin = fields.within("origin");
        const std::filesystem::path name = to_path(origin.need("file", "").get<std::string>());
        open.origin = SavedBoard{boards_folder / name.filename(), workshop_board(origin)};
    }
    return open;
}

struct WorkshopFile::OnDisk {
    struct Contents {
        std::filesystem::path file;
        std::string bytes;
        std::optional<WorkshopBoard> open;
    };

    Contents look() const {
        const store::GuardedFile guarded(
            folder / "workshop.json", [](const std::string& kept_as, const std::string& damage) {
                return tr("An unsaved board could not be opened, and is kept as {0}. {1}", kept_as, damage);
            });
        Contents found;
        const auto read = [&](const std::filesystem::path& file) {
            found.bytes = read_ordinary_file(file, largest_board_file);
            found.open = parse_workshop(found.bytes, file.filename(), boards_folder);
        };
        found.file = guarded.open_or_spare(read, std::bind_front(&store::Saver::tell_once, saver));
        return found;
    }

    void replace(const std::optional<WorkshopBoard>& open) {
        if (open) {
            make_folder(folder);
        }
        const FolderLock lock(folder);
        const Contents found = look();
        const bool anothers = found.open && found.bytes != own_bytes;
        if (open) {
            if (anothers) {
                write_file(folder / "workshop-previous.json", found.bytes);
            }
            std::string bytes = workshop_text(*open);
            write_file(found.file, bytes);
            own_bytes = std::move(bytes);
        } else if (found.open && !anothers) {
            remove_file(found.file);
        }
    }

    store::Saver* saver;
    std::filesystem::path folder;
    std::filesystem::path boards_folder;
    std::string own_bytes; ///< What this copy of the program last opened or wrote.
    bool failing = false;
};

WorkshopFile::WorkshopFile(const store::DataFolder& folder, store::Saver& saver)
    : disk_(std::make_shared<OnDisk>(
          OnDisk{&saver, folder.saves_folder(), SavedBoards(folder.root()).folder()})) {}

std::optional<WorkshopBoard> WorkshopFile::latest() {
    if (ever_put_) {
        return latest_;
    }
    try {
        const FolderLock lock(disk_->folder);
        const OnDisk::Contents found = disk_->look();
        disk_->own_bytes = found.open ? found.bytes : "";
        return found.open;
    } catch (const FileError& error) {
        disk_->saver->tell({tr("The unsaved board cannot be opened. {0}", error.what())});
        return std::nullopt;
    }
}

void WorkshopFile::put(const std::optional<WorkshopBoard>& open) {
    ever_put_ = true;
    latest_ = open;
    disk_->saver->keep_written("workshop", [disk = disk_, open] {
        try {
            disk->replace(open);
            if (std::exchange(disk->failing, false) && open) {
                disk->saver->tell({tr("Your work on the board is being kept again.")});
            }
        } catch (const std::exception& error) {
            if (!std::exchange(disk->failing, true)) {
                disk->saver->tell({tr("Your work on the board is not being kept, but you can carry on. {0}",
                                      error.what())});
            }
        }
        return !disk->failing;
    });
}

} // namespace pegs::snakes
