#include "store/transfer/transfer.hpp"

#include "base/archive.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "store/history/history.hpp"
#include "store/save/slot.hpp"

#include <algorithm>
#include <array>

namespace pegs::store {
namespace {

/// The folders of the data folder that are carried. An inner one comes before its parent.
constexpr std::array<std::string_view, 5> carried{"saves/unfinished/", "saves/finished/", "saves/",
                                                  "history/", "boards/"};

/// The name in the data folder of a file in an archive, which may have a folder round it all. Empty if it is
/// not carried.
std::string place_of_entry(std::string entry) {
    std::ranges::replace(entry, '\\', '/');
    const std::string name = entry.substr(entry.rfind('/') + 1);
    const std::string path = '/' + entry.substr(0, entry.size() - name.size());
    if (name.empty() || name.starts_with('.') || name == index_name) {
        return "";
    }
    for (const std::string_view folder : carried) {
        if (path.ends_with('/' + std::string(folder))) {
            return std::string(folder) + portable_name(name);
        }
    }
    return name == settings_name ? name : "";
}

bool leaves_folder(std::string_view entry) {
    const std::vector<std::string_view> parts = split(entry, "/\\");
    return parts.front().empty() || std::ranges::count(parts, "..") > 0 ||
           entry.find('\0') != std::string::npos;
}

/// The table whose game this file keeps, or null.
const GameInfo* table_of(const NamedFile& file, const Games& games) {
    const auto table = std::ranges::find(
        games, file.name, [](const GameInfo* game) { return fmt::format("saves/{}.json", game->id); });
    return table != games.end() ? *table : nullptr;
}

/// What a file was found to hold.
struct Contents {
    std::optional<Saved> game;
    std::optional<NamedFile> stand_in; ///< From `GameModule::check_file`.
};

/// Reads a file as its place asks. Throws `FileError`.
Contents checked(const NamedFile& file, const GameModules& modules) {
    const std::filesystem::path name = to_path(file.name);
    const Games games = games_of(modules);
    if (was_set_aside(file.name)) {
        return {};
    }
    refuse_if_larger(name, file.bytes.size(), largest_save_file);
    if (const GameInfo* game = table_of(file, games)) {
        return {parse_slot(file.bytes, name, games, game)};
    }
    if (file.name == settings_name) {
        parse_settings(file.bytes, name, games);
    } else if (name.extension() == ".json" && name.parent_path() != "saves" &&
               name.parent_path() != "boards") {
        return {Saved{parse_save(file.bytes, name, games)}};
    }
    for (const GameModule& game : modules) {
        if (auto stand_in = game.check_file != nullptr ? game.check_file(name, file.bytes) : std::nullopt) {
            return {.stand_in = std::move(stand_in)};
        }
    }
    return {};
}

NamedFile as_exported(const std::filesystem::path& path, std::string name, const GameModules& modules) {
    NamedFile file{std::move(name), read_ordinary_file(path, largest_import)};
    try {
        checked(file, modules);
    } catch (const NewerFormat&) {
        return file;
    } catch (const FileError&) {
        const std::string folder = file.name.substr(0, file.name.rfind('/') + 1);
        file.name = folder + name_when_set_aside(path, 0);
    }
    return file;
}

std::vector<NamedFile> carried_files(const std::filesystem::path& archive) {
    auto unpacked = unpack(archive, largest_import);
    const std::filesystem::path name = archive.filename();
    if (const auto* fault = std::get_if<BadArchive>(&unpacked)) {
        throw error_at(name, 0,
                       *fault == BadArchive::too_large
                           ? tr("it unpacks to more than {0} MiB.", largest_import >> 20U)
                           : tr("it is damaged, or is not a zip file."));
    }
    std::vector<NamedFile> files;
    for (NamedFile& file : std::get<std::vector<NamedFile>>(unpacked)) {
        if (leaves_folder(file.name)) {
            throw error_at(name, 0, tr("“{0}” would lie outside the data folder.", printable(file.name, 80)));
        }
        if (std::string place = place_of_entry(printable(file.name, std::string::npos)); !place.empty()) {
            files.push_back({std::move(place), std::move(file.bytes)});
        }
    }
    if (files.empty()) {
        throw error_at(name, 0, tr("it holds none of this game's files."));
    }
    return files;
}

bool holds(const std::filesystem::path& file, const std::string& bytes) {
    const std::optional<FileVersion> version = version_of(file);
    return version && version->bytes == std::ssize(bytes) && read_file(file, bytes.size()) == bytes;
}

/// Under its own name or else with a number, unless the folder has the same bytes. Returns whether it was
/// new.
bool add_file(const std::filesystem::path& file, const std::string& bytes) {
    const std::filesystem::path folder = file.parent_path();
    if (std::ranges::any_of(ordinary_files_in(folder),
                            [&](const auto& other) { return holds(other, bytes); })) {
        return false;
    }
    const auto name = [&](int copy) {
        return to_text(file.stem()) + (copy == 1 ? "" : fmt::format("-{}", copy)) + to_text(file.extension());
    };
    make_folder(folder);
    claim_name(folder, name, [&](const auto& free) { return create_file(free, bytes); });
    return true;
}

/// A finished game, or a file that holds none.
void take_in(const NamedFile& file, const Contents& contents, const DataFolder& folder, Imported& imported) {
    if (contents.game) {
        imported.finished +=
            History(folder.history_folder(), folder.games()).add(contents.game->record) ? 1 : 0;
        return;
    }
    const std::filesystem::path place = folder.root() / to_path(file.name);
    if (!holds(place, file.bytes)) {
        // A name with a hyphen is that of a copy, which nothing would open.
        const bool is_spare = is_there(place) || file.name.find('-') != std::string::npos;
        const NamedFile& added = contents.stand_in && is_spare ? *contents.stand_in : file;
        imported.others += add_file(folder.root() / to_path(added.name), added.bytes) ? 1 : 0;
    }
}

struct Unfinished {
    Saved game;
    bool on_table = false;
};

/// Drops those that this file of the history has played to the end.
void drop_if_finished(std::vector<Unfinished>& games, const std::filesystem::path& file, const Games& kinds) {
    try {
        const std::string bytes = read_file(file, largest_save_file);
        std::erase_if(games, [&](const Unfinished& one) {
            return bytes.find('"' + std::to_string(one.game.record.match.cup().seed) + '"') !=
                       std::string::npos &&
                   carries_on(one.game.record, parse_save(bytes, file, kinds));
        });
    } catch (const FileError&) {
        return;
    }
}

} // namespace

bool is_archive(const std::filesystem::path& file) {
    return lower_case(to_text(file.extension())) == ".zip";
}

Job<> export_data(std::filesystem::path root, GameModules modules, std::filesystem::path archive) {
    const std::string name(settings_name);
    // So that the archive is never empty.
    std::vector<NamedFile> files{is_there(root / settings_name)
                                     ? as_exported(root / settings_name, name, modules)
                                     : NamedFile{name, settings_text(usual_settings(games_of(modules)))}};
    for (const std::string_view folder : carried) {
        const std::vector<std::filesystem::path> found = ordinary_files_in(root / to_path(folder));
        for (int done = 0; done < count_of(found); ++done) {
            const std::filesystem::path& file = nth(found, done);
            if (std::string place = place_of_entry(std::string(folder) + to_text(file.filename()));
                !place.empty()) {
                files.push_back(as_exported(file, std::move(place), modules));
            }
            co_yield 1.0 * done / count_of(found);
        }
    }
    if (!pack(archive, files)) {
        throw error_at(archive, 0, tr("the file cannot be written."));
    }
}

Job<Imported> import_data(std::filesystem::path root, GameModules modules, std::filesystem::path archive) {
    const DataFolder folder(root, games_of(modules));
    const std::vector<NamedFile> files = carried_files(archive);
    const double steps = 2.0 * count_of(files);
    double done = 0;
    for (const NamedFile& file : files) {
        checked(file, modules);
        co_yield ++done / steps;
    }
    // Reading each again costs less memory than keeping every game.
    Imported imported;
    std::vector<Unfinished> unfinished;
    for (const NamedFile& file : files) {
        const Contents contents = checked(file, modules);
        if (file.name == settings_name) {
            imported.settings = parse_settings(file.bytes, to_path(file.name), folder.games());
        } else if (!contents.game || contents.game->record.finished()) {
            take_in(file, contents, folder, imported);
        } else if (!holds(root / to_path(file.name), file.bytes)) {
            unfinished.push_back({*contents.game, table_of(file, folder.games()) != nullptr});
        }
        co_yield ++done / steps;
    }
    const std::vector<std::filesystem::path> history = ordinary_files_in(folder.history_folder());
    for (auto file = history.begin(); file != history.end() && !unfinished.empty(); ++file) {
        drop_if_finished(unfinished, *file, folder.games());
        co_yield 1;
    }
    for (const auto& [game, on_table] : unfinished) {
        imported.unfinished += KeptGames(folder).keep_imported(game.record) ? 1 : 0;
        if (on_table) {
            imported.on_tables.push_back(game);
        }
    }
    co_return imported;
}

} // namespace pegs::store
