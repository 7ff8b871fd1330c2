#include "store/save/kept_games.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "store/history/history.hpp"

#include <algorithm>
#include <map>

namespace pegs::store {
namespace {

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

/// An unfinished state of a game that is over is only clutter, so a failure is no error.
void clear_away(const std::filesystem::path& file) {
    try {
        remove_file(file);
    } catch (const FileError&) {
        return;
    }
}

} // namespace

bool carries_on(const Record& earlier, const Record& later) {
    const Match& first = earlier.match;
    const Match& second = later.match;
    return first.setup() == second.setup() && first.cup() == second.cup() && second.begins_with(first);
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
    withdraw_earlier_end(record);
    drop_states_before(record);
}

void KeptGames::drop_states_before(const Record& record) const {
    for (const Kept& earlier : read_unfinished()) {
        if (carries_on(earlier.record, record)) {
            clear_away(earlier.file);
        }
    }
}

void KeptGames::withdraw_earlier_end(const Record& record) const {
    for (const std::filesystem::path& folder : {history_, finished_}) {
        try {
            History(folder, games_).withdraw_earlier_end(record);
        } catch (const FileError&) {
            continue; // One record too many is no reason to stop saving.
        }
    }
}

bool KeptGames::keep_imported(const Record& record) const {
    if (std::ranges::any_of(read_unfinished(),
                            [&](const Kept& kept) { return carries_on(record, kept.record); })) {
        return false;
    }
    // With no number, it crowds out no other game and none crowds it out.
    const std::string text = save_text(record);
    make_folder(unfinished_);
    return create_file(unfinished_ / to_path("imported-" + fingerprint(text) + ".json"), text);
}

std::vector<KeptGames::Kept> KeptGames::read_unfinished() const {
    std::vector<Kept> games;
    for (const std::filesystem::path& file : saves_in(unfinished_)) {
        if (std::optional<Record> record = save_if_readable(file, games_)) {
            games.push_back({file, std::move(*record)});
        }
    }
    return games;
}

std::vector<Summary> KeptGames::list_unfinished(std::vector<Record> known) const {
    std::vector<Kept> games = read_unfinished();
    std::ranges::sort(games, std::greater{},
                      [](const Kept& kept) { return kept.record.match.moves().size(); });
    std::vector<Summary> listed;
    for (Kept& kept : games) {
        if (std::ranges::none_of(known, std::bind_front(carries_on, std::cref(kept.record)))) {
            listed.push_back(outline(kept.record));
            listed.back().file = to_text(kept.file.filename());
            known.push_back(std::move(kept.record));
        }
    }
    std::ranges::stable_sort(listed, std::greater{}, &Summary::time);
    return listed;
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
