#include "store/guarded_file.hpp"

#include "base/translate.hpp"

namespace pegs::store {
namespace {

constexpr std::string_view damage_mark = "-damaged-";

std::string marked_name(const std::filesystem::path& file, std::string_view mark) {
    return to_text(file.stem()).append(mark) + to_text(file.extension());
}

} // namespace

bool GuardedFile::open(const Reader& read, const Tell& tell) const {
    try {
        read(file_);
        return true;
    } catch (const NewerFormat&) {
        throw;
    } catch (const FileError& damage) {
        const std::filesystem::path kept = claim_name(
            file_.parent_path(), [this](int number) { return name_when_set_aside(file_, number); });
        try {
            disk::rename(file_, kept);
        } catch (const std::system_error& error) {
            throw StuckFile(
                tr("{0}: the file cannot be set aside: {1}.", to_text(file_), error.code().message()),
                damage);
        }
        tell(sentence_(to_text(kept.filename()), damage.what()));
        return false;
    }
}

std::filesystem::path GuardedFile::open_or_spare(const Reader& read, const Tell& tell) const {
    std::filesystem::path spare = file_.parent_path() / to_path(marked_name(file_, "-older-version"));
    if (is_there(spare)) {
        GuardedFile(spare, sentence_).open(read, tell);
        return spare;
    }
    try {
        if (is_there(file_)) {
            open(read, tell);
        }
        return file_;
    } catch (const NewerFormat& newer) {
        tell(newer.what());
        return spare;
    }
}

std::string name_when_set_aside(const std::filesystem::path& file, int number) {
    return marked_name(file, std::string(damage_mark) + std::to_string(number));
}

bool was_set_aside(std::string_view name) {
    return name.find(damage_mark) != std::string_view::npos;
}

} // namespace pegs::store
