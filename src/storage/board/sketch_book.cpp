#include "storage/board/sketch_book.hpp"

#include "storage/board/board_file.hpp"
#include "storage/fields.hpp"
#include "storage/folder_lock.hpp"
#include "storage/json.hpp"
#include "storage/text.hpp"
#include "words/translate.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace pegs::storage {
namespace {

constexpr int sketch_format = 1;

snakes::Board sketched_board(const Fields& fields) {
    const nlohmann::json& object = fields.need("board", nlohmann::json::object());
    snakes::Board board = board_from_json(object, fields.file());
    if (board.squares() > most_squares_in_window) {
        fields.refuse("board");
    }
    // A board with no name yet must not take that of the file.
    return object.value("name", nlohmann::json()) == nlohmann::json("")
               ? snakes::Board("", board.squares(), board.columns(), board.jumps())
               : board;
}

} // namespace

std::string sketch_text(const Sketch& sketch) {
    nlohmann::json object{{"format", sketch_format}, {"board", to_json(sketch.board)}};
    if (sketch.origin) {
        object["origin"] = {{"file", sketch.origin->file.filename().string()},
                            {"board", to_json(sketch.origin->board)}};
    }
    return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Sketch parse_sketch(std::string_view bytes, const std::filesystem::path& file,
                    const std::filesystem::path& boards_folder) {
    const nlohmann::json object = parse_json(decode_text(bytes), file);
    const Fields fields(object, file);
    fields.require_format(sketch_format);
    Sketch sketch{sketched_board(fields), std::nullopt};
    if (!object.value("origin", nlohmann::json()).is_null()) {
        const Fields origin = fields.within("origin");
        const std::filesystem::path name = origin.need("file", "").get<std::string>();
        sketch.origin = Origin{boards_folder / name.filename(), sketched_board(origin)};
    }
    return sketch;
}

std::optional<Sketch> SketchBook::latest() {
    if (const std::scoped_lock lock(mutex_); puts_ > 0) {
        return latest_;
    }
    const std::scoped_lock disk(disk_mutex_);
    try {
        const FolderLock lock(folder_);
        Contents found = look();
        own_bytes_ = std::move(found.bytes);
        return found.sketch;
    } catch (const FileError& error) {
        notify(words::tr("The unsaved board cannot be opened. {0}", error.what()));
        return std::nullopt;
    }
}

void SketchBook::put(std::optional<Sketch> sketch) {
    const std::scoped_lock lock(mutex_);
    latest_ = std::move(sketch);
    ++puts_;
}

bool SketchBook::write() {
    const std::scoped_lock disk(disk_mutex_);
    std::unique_lock lock(mutex_);
    const std::size_t puts = puts_;
    const std::optional<Sketch> sketch = latest_;
    lock.unlock();
    if (puts == written_) {
        return true;
    }
    try {
        store(sketch);
        written_ = puts;
        if (std::exchange(failing_, false) && sketch) {
            notify(words::tr("Your work on the board is being kept again."));
        }
    } catch (const std::exception& error) {
        if (!std::exchange(failing_, true)) {
            notify(words::tr("Your work on the board is not being kept, but you can carry on. {0}",
                             error.what()));
        }
    }
    return !failing_;
}

std::vector<std::string> SketchBook::take_notices() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(notices_, {});
}

SketchBook::Contents SketchBook::look() {
    const std::filesystem::path spare = folder_ / "workshop-older-version.json";
    std::error_code unknown;
    const std::filesystem::path file =
        std::filesystem::exists(spare, unknown) ? spare : folder_ / "workshop.json";
    if (!std::filesystem::exists(file, unknown)) {
        return {.file = file};
    }
    try {
        const std::string bytes = read_ordinary_file(file, largest_board_file);
        return {file, bytes, parse_sketch(bytes, file.filename(), boards_)};
    } catch (const NewerFormat& newer) {
        if (file == spare) {
            throw;
        }
        if (!std::exchange(told_of_newer_, true)) {
            notify(newer.what());
        }
        return {.file = spare};
    } catch (const FileError& damage) {
        notify(words::tr("An unsaved board could not be opened, and is kept as {0}. {1}",
                         set_aside(file).filename().string(), damage.what()));
        return {.file = file};
    }
}

void SketchBook::store(const std::optional<Sketch>& sketch) {
    if (sketch) {
        make_folder(folder_);
    }
    const FolderLock lock(folder_);
    const Contents found = look();
    const bool anothers = found.sketch && found.bytes != own_bytes_;
    if (sketch) {
        if (anothers) {
            write_file(folder_ / "workshop-previous.json", found.bytes);
        }
        std::string bytes = sketch_text(*sketch);
        write_file(found.file, bytes);
        own_bytes_ = std::move(bytes);
    } else if (found.sketch && !anothers) {
        remove_file(found.file);
    }
}

void SketchBook::notify(const std::string& sentence) {
    const std::scoped_lock lock(mutex_);
    notices_.push_back(sentence);
}

} // namespace pegs::storage
