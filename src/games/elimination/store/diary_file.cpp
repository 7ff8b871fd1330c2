#include "games/elimination/store/diary_file.hpp"

#include "base/translate.hpp"

namespace pegs::elimination {
namespace {

/// The file that may be written, and all that the folder holds. Throws `FileError`.
std::pair<std::filesystem::path, Diary> look_in(const std::filesystem::path& folder, store::Saver& saver) {
    const store::GuardedFile guarded(
        folder / "puzzles.json", [](const std::string& kept_as, const std::string& damage) {
            return tr("The puzzles could not be read, and are kept as {0}. {1}", kept_as, damage);
        });
    const auto read = [](const std::filesystem::path& file) {
        return parse_diary(read_ordinary_file(file, largest_diary), file.filename());
    };
    Diary diary;
    const std::filesystem::path own = guarded.open_or_spare(
        [&](const auto& file) { diary = read(file); }, std::bind_front(&store::Saver::tell_once, &saver));
    for (const std::filesystem::path& file : ordinary_files_in(folder)) {
        try {
            if (is_diary(file) && file != own && !store::was_set_aside(to_text(file.filename()))) {
                diary = merged(read(file), diary);
            }
        } catch (const FileError& error) {
            saver.tell_once(error.what());
        }
    }
    return {own, std::move(diary)};
}

} // namespace

bool is_diary(const std::filesystem::path& file) {
    return file.parent_path().filename() == "saves" && file.extension() == ".json" &&
           to_text(file.filename()).starts_with("puzzles");
}

Diary DiaryFile::read() const {
    try {
        const FolderLock lock(folder_);
        return merged(look_in(folder_, saver_).second, changes_);
    } catch (const FileError& error) {
        saver_.tell_once(error.what());
        return changes_;
    }
}

void DiaryFile::keep(const PuzzleId& id, const Attempt& attempt) {
    changes_[id] = attempt;
    saver_.keep_written("puzzles", [folder = folder_, &saver = saver_, changes = changes_] {
        try {
            make_folder(folder);
            const FolderLock lock(folder);
            auto [file, diary] = look_in(folder, saver);
            write_file(file, diary_text(merged(std::move(diary), changes)));
            return true;
        } catch (const std::exception& error) {
            saver.tell_once(tr("The game is not being saved, but you can play on. {0}", error.what()));
            return false;
        }
    });
}

} // namespace pegs::elimination
