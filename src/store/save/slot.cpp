#include "store/save/slot.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "engine/game_info.hpp"
#include "store/formats.hpp"
#include "store/history/history.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace pegs::store {
namespace {

bool window_can_show(const Setup& setup, const GameInfo* game) {
    return &setup.game() == game && !game->why_too_large(setup.rules) &&
           std::ssize(setup.seats) <= Seat::most_in_window &&
           std::ranges::max(setup.seats, {}, &Seat::token).token < Seat::most_in_window;
}

/// An ordinary saved game, with one more key while a count is owed.
std::string slot_text(SaveWriter& writer, const Saved& saved) {
    std::string text = writer.text(saved.record);
    if (saved.counting) {
        text.insert(text.find('{') + 1, "\n\t\"counting\": true,");
    }
    return text;
}

Saved parse_slot(std::string_view bytes, const std::filesystem::path& file, const Games& games,
                 const GameInfo* game) {
    Record record = parse_save(bytes, file, games);
    if (!window_can_show(record.match.setup(), game)) {
        throw FileError(tr("{0}: this table cannot show the game in it.", to_text(file)));
    }
    const nlohmann::json object = parse_json(decode_text(bytes), file);
    return {std::move(record), Fields(object, file).get("counting", false).get<bool>()};
}

using KeptFiles = std::vector<std::filesystem::path>;

KeptFiles saves_in(const std::filesystem::path& folder) {
    KeptFiles files = ordinary_files_in(folder);
    std::erase_if(files, [](const std::filesystem::path& file) {
        const std::string name = to_text(file.filename());
        return !name.ends_with(".json") || was_set_aside(name);
    });
    return files;
}

/// The files that are named `prefix`, a number and ".json", by their numbers.
std::map<std::uint64_t, std::filesystem::path> numbered_saves(const std::filesystem::path& folder,
                                                              const std::string& prefix) {
    std::map<std::uint64_t, std::filesystem::path> files;
    for (const std::filesystem::path& file : saves_in(folder)) {
        const std::string stem = to_text(file.stem());
        const auto number = parse_whole<std::uint64_t>(stem.substr(std::min(prefix.size(), stem.size())));
        if (number && stem == prefix + std::to_string(*number)) {
            files.emplace(*number, file);
        }
    }
    return files;
}

std::optional<Record> save_if_readable(const std::filesystem::path& file, const Games& games) {
    try {
        return read_save(file, games);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

Slot::Slot(const DataFolder& folder, const GameInfo& game, Tell tell)
    : folder_(folder.saves_folder()), kept_(folder), games_(folder.games()), game_(&game),
      tell_(std::move(tell)) {}

std::optional<Saved> Slot::load() {
    try {
        const FolderLock lock(folder_);
        look();
    } catch (const FileError& error) {
        tell_(tr("The saved game cannot be opened. {0}", error.what()));
        return std::nullopt;
    }
    return held_ && !held_->saved.record.finished() ? std::optional(held_->saved) : std::nullopt;
}

void Slot::store(const Saved& saved) {
    make_folder(folder_);
    const FolderLock lock(folder_);
    look();
    pass_on_if_finished();
    if (held_ && !carries_on(held_->saved.record, saved.record)) {
        kept_.keep_unfinished(held_->saved.record);
    }
    if (saved.record.match.moves().empty()) {
        remove_file(file_);
        return;
    }
    Contents contents{slot_text(writer_, saved), saved};
    write_file(file_, contents.bytes);
    held_ = std::move(contents);
    pass_on_if_finished();
}

void Slot::tidy() {
    remove_stale_temporaries(folder_);
    if (held_ && held_->saved.record.finished()) {
        const FolderLock lock(folder_);
        look();
        pass_on_if_finished();
    }
}

void Slot::look() {
    std::optional<Contents> known = std::exchange(held_, std::nullopt);
    const auto read = [&](const std::filesystem::path& file) {
        const std::string bytes = read_ordinary_file(file, largest_save_file);
        held_ = known && known->bytes == bytes ? std::move(*known)
                                               : Contents{bytes, parse_slot(bytes, file, games_, game_)};
    };
    file_ = guarded_save(folder_ / to_path(std::string(game_->id) + ".json")).open_or_spare(read, tell_);
}

void Slot::pass_on_if_finished() {
    if (held_ && held_->saved.record.finished()) {
        kept_.keep_finished(held_->saved.record);
        remove_file(file_);
        held_.reset();
    }
}

bool carries_on(const Record& earlier, const Record& later) {
    const Match& first = earlier.match;
    const Match& second = later.match;
    return first.setup() == second.setup() && first.cup() == second.cup() &&
           std::ranges::mismatch(first.moves(), second.moves()).in1 == first.moves().end();
}

GuardedFile guarded_save(std::filesystem::path file) {
    return {std::move(file), [](const std::string& kept_as, const std::string& damage) {
                return tr("A saved game could not be opened, and is kept as {0}. {1}", kept_as, damage);
            }};
}

void KeptGames::keep_unfinished(const Record& record) const {
    const std::string prefix = std::string(record.match.info().id) + '-';
    const auto older = numbered_saves(unfinished_, prefix);
    const std::uint64_t number = older.empty() ? 1 : older.rbegin()->first + 1;
    make_folder(unfinished_);
    remove_stale_temporaries(unfinished_);
    write_save(unfinished_ / to_path(prefix + std::to_string(number) + ".json"), record);

    // Two copies at play replace each other's game at every move, which must not crowd out the rest.
    std::size_t kept = 1;
    for (auto entry = older.rbegin(); entry != older.rend(); ++entry) {
        const std::optional<Record> other = save_if_readable(entry->second, games_);
        if (other && (carries_on(*other, record) || ++kept > most_unfinished_kept)) {
            remove_file(entry->second);
        }
    }
}

void KeptGames::keep_finished(const Record& record) const {
    try {
        History(history_, games_).add(record);
        remove_stale_temporaries(history_);
    } catch (const FileError&) {
        make_folder(finished_);
        History(finished_, games_).add(record);
    }
    for (const auto& [number, file] :
         numbered_saves(unfinished_, std::string(record.match.info().id) + '-')) {
        if (const std::optional<Record> earlier = save_if_readable(file, games_);
            earlier && carries_on(*earlier, record)) {
            std::error_code only_clutter;
            std::filesystem::remove(file, only_clutter);
        }
    }
}

void KeptGames::deliver_parked(const Tell& tell) const {
    if (saves_in(finished_).empty()) {
        return;
    }
    const FolderLock lock(finished_.parent_path());
    remove_stale_temporaries(finished_);
    for (const std::filesystem::path& file : saves_in(finished_)) {
        std::optional<Record> record;
        try {
            guarded_save(file).open([&](const auto& parked) { record = read_save(parked, games_); }, tell);
        } catch (const NewerFormat& newer) {
            tell(newer.what());
        }
        if (record) {
            make_folder(history_);
            History(history_, games_).add(*record);
            remove_file(file);
        }
    }
}

} // namespace pegs::store
