#include "games/snakes/boards/workshop_file.hpp"

#include "base/fields.hpp"
#include "base/folder_lock.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "games/snakes/boards/board_file.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace pegs::snakes {
namespace {

constexpr int workshop_format = 1;

Board workshop_board(const Fields& fields) {
    const nlohmann::json& object = fields.need("board", nlohmann::json::object());
    Board board = board_from_json(object, fields.file());
    if (board.squares() > store::most_squares_in_window) {
        fields.refuse("board");
    }
    // A board with no name yet must not take that of the file.
    return object.value("name", nlohmann::json()) == nlohmann::json("")
               ? Board("", board.squares(), board.columns(), board.jumps())
               : board;
}

} // namespace

std::string workshop_text(const WorkshopBoard& work) {
    nlohmann::json object{{"format", workshop_format}, {"board", to_json(work.board)}};
    if (work.origin) {
        object["origin"] = {{"file", work.origin->file.filename().string()},
                            {"board", to_json(work.origin->board)}};
    }
    return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

WorkshopBoard parse_workshop(std::string_view bytes, const std::filesystem::path& file,
                             const std::filesystem::path& boards_folder) {
    const nlohmann::json object = parse_json(decode_text(bytes), file);
    const Fields fields(object, file);
    fields.require_format(workshop_format);
    WorkshopBoard work{workshop_board(fields), std::nullopt};
    if (!object.value("origin", nlohmann::json()).is_null()) {
        const Fields origin = fields.within("origin");
        const std::filesystem::path name = origin.need("file", "").get<std::string>();
        work.origin = SavedBoard{boards_folder / name.filename(), workshop_board(origin)};
    }
    return work;
}

std::optional<WorkshopBoard> WorkshopFile::latest() {
    if (const std::scoped_lock lock(mutex_); puts_ > 0) {
        return latest_;
    }
    const std::scoped_lock disk(disk_mutex_);
    try {
        const FolderLock lock(folder_);
        Contents found = look();
        own_bytes_ = std::move(found.bytes);
        return found.work;
    } catch (const FileError& error) {
        notify(tr("The unsaved board cannot be opened. {0}", error.what()));
        return std::nullopt;
    }
}

void WorkshopFile::put(std::optional<WorkshopBoard> work) {
    const std::scoped_lock lock(mutex_);
    latest_ = std::move(work);
    ++puts_;
}

bool WorkshopFile::write() {
    const std::scoped_lock disk(disk_mutex_);
    std::unique_lock lock(mutex_);
    const std::size_t puts = puts_;
    const std::optional<WorkshopBoard> work = latest_;
    lock.unlock();
    if (puts == written_) {
        return true;
    }
    try {
        store(work);
        written_ = puts;
        if (std::exchange(failing_, false) && work) {
            notify(tr("Your work on the board is being kept again."));
        }
    } catch (const std::exception& error) {
        if (!std::exchange(failing_, true)) {
            notify(tr("Your work on the board is not being kept, but you can carry on. {0}", error.what()));
        }
    }
    return !failing_;
}

std::vector<std::string> WorkshopFile::take_notices() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(notices_, {});
}

WorkshopFile::Contents WorkshopFile::look() {
    const std::filesystem::path spare = folder_ / "workshop-older-version.json";
    std::error_code unknown;
    const std::filesystem::path file =
        std::filesystem::exists(spare, unknown) ? spare : folder_ / "workshop.json";
    if (!std::filesystem::exists(file, unknown)) {
        return {.file = file};
    }
    try {
        const std::string bytes = read_ordinary_file(file, largest_board_file);
        return {file, bytes, parse_workshop(bytes, file.filename(), boards_)};
    } catch (const NewerFormat& newer) {
        if (file == spare) {
            throw;
        }
        if (!std::exchange(told_of_newer_, true)) {
            notify(newer.what());
        }
        return {.file = spare};
    } catch (const FileError& damage) {
        notify(tr("An unsaved board could not be opened, and is kept as {0}. {1}",
                  set_aside(file).filename().string(), damage.what()));
        return {.file = file};
    }
}

void WorkshopFile::store(const std::optional<WorkshopBoard>& work) {
    if (work) {
        make_folder(folder_);
    }
    const FolderLock lock(folder_);
    const Contents found = look();
    const bool anothers = found.work && found.bytes != own_bytes_;
    if (work) {
        if (anothers) {
            write_file(folder_ / "workshop-previous.json", found.bytes);
        }
        std::string bytes = workshop_text(*work);
        write_file(found.file, bytes);
        own_bytes_ = std::move(bytes);
    } else if (found.work && !anothers) {
        remove_file(found.file);
    }
}

void WorkshopFile::notify(const std::string& sentence) {
    const std::scoped_lock lock(mutex_);
    notices_.push_back(sentence);
}

} // namespace pegs::snakes
