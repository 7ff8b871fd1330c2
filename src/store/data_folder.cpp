#include "store/data_folder.hpp"

#include "base/translate.hpp"
#include "games/snakes/boards/board_file.hpp"

#include <algorithm>
#include <cstdlib>

namespace pegs::store {
namespace {

constexpr std::size_t largest_settings_file = 1U << 20U;

ListedBoard list_board(const std::filesystem::path& file) {
    try {
        return {.file = file, .board = snakes::read_board(file)};
    } catch (const FileError& error) {
        return {.file = file, .refusal = error.what()};
    }
}

std::filesystem::path path_from_environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

std::filesystem::path DataFolder::usual_root() {
    // The XDG standard has a relative path ignored.
    const std::filesystem::path data_home = path_from_environment("XDG_DATA_HOME");
    return (data_home.is_absolute() ? data_home : path_from_environment("HOME") / ".local/share") /
           "pegs-and-ladders";
}

Settings DataFolder::load_settings() {
    return settings_on_disk().value_or(Settings{});
}

bool DataFolder::save_settings(const Settings& settings) {
    // Another copy of the game, perhaps a newer one, may have written since this one started.
    if (!settings_on_disk()) {
        return true;
    }
    try {
        const std::string text = settings_text(settings);
        // What could not be loaded again must not replace what can.
        parse_settings(text, settings_file());
        make_folder(root_);
        write_file(settings_file(), text);
        return true;
    } catch (const std::exception& error) {
        notify(tr("Your choices cannot be saved. {0}", error.what()));
        return false;
    }
}

std::vector<ListedBoard> DataFolder::boards() const {
    std::vector<ListedBoard> found;
    for (const std::filesystem::path& file : ordinary_files_in(boards_folder())) {
        if (!file.filename().string().starts_with('.')) {
            found.push_back(list_board(file));
        }
    }
    std::ranges::sort(found, {}, &ListedBoard::file);
    return found;
}

std::vector<std::string> DataFolder::take_notices() {
    const auto first = notices_.begin() + static_cast<std::ptrdiff_t>(notices_taken_);
    notices_taken_ = notices_.size();
    return {first, notices_.end()};
}

std::optional<Settings> DataFolder::settings_on_disk() {
    const std::filesystem::path file = settings_file();
    if (std::error_code missing; !std::filesystem::exists(file, missing)) {
        return Settings{};
    }
    try {
        auto settings = parse_settings(read_file(file, largest_settings_file), file);
        if (!settings) {
            notify(tr("{0} was written by a newer version. It is left as it is, so your choices will "
                      "not be saved.",
                      file.string()));
        }
        return settings;
    } catch (const FileError& damage) {
        return set_aside(damage) ? std::optional(Settings{}) : std::nullopt;
    }
}

bool DataFolder::set_aside(const FileError& damage) {
    try {
        notify(tr("The settings could not be read, and are kept as {0}. {1}",
                  pegs::set_aside(settings_file()).filename().string(), damage.what()));
        return true;
    } catch (const FileError&) {
        notify(tr("The settings cannot be read, so your choices will not be saved. {0}", damage.what()));
        return false;
    }
}

void DataFolder::notify(const std::string& sentence) {
    if (std::ranges::count(notices_, sentence) == 0) {
        notices_.push_back(sentence);
    }
}

} // namespace pegs::store
