#include "storage/data_folder.hpp"

#include "storage/board/board_file.hpp"
#include "storage/json.hpp"
#include "storage/setup_json.hpp"
#include "storage/text.hpp"
#include "words/translate.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

namespace pegs::storage {
namespace {

constexpr int settings_format = 1;
constexpr std::size_t largest_settings_file = 1U << 20U;

/// One that is missing or makes no sense keeps its default: it is no reason to give up the rest.
Preferences preferences_from(const nlohmann::json& object) {
    Preferences chosen;
    const auto read_switch = [&](const char* key, bool& on) {
        if (const auto value = object.find(key); value != object.end() && value->is_boolean()) {
            on = value->get<bool>();
        }
    };
    read_switch("muted", chosen.muted);
    read_switch("fullscreen", chosen.fullscreen);
    read_switch("larger_text", chosen.larger_text);
    read_switch("reduced_motion", chosen.reduced_motion);
    read_switch("show_odds", chosen.show_odds);
    if (const auto speed = object.find("speed"); speed != object.end() && speed->is_string()) {
        if (const auto* id = std::ranges::find(speed_ids, speed->get<std::string>()); id != speed_ids.end()) {
            chosen.speed = static_cast<Speed>(id - speed_ids.begin());
        }
    }
    if (const auto volume = object.find("volume"); volume != object.end() && volume->is_number()) {
        chosen.volume = static_cast<int>(std::clamp<double>(volume->get<double>(), 0, Preferences::loudest));
    }
    if (const auto language = object.find("language"); language != object.end() && language->is_string()) {
        chosen.language = language->get<std::string>();
    }
    return chosen;
}

/// Nothing if they are in a newer format. Throws `FileError` if they are damaged.
std::optional<Settings> parse_settings(std::string_view bytes, const std::filesystem::path& file) {
    const nlohmann::json object = parse_json(decode_text(bytes), file);
    const nlohmann::json format =
        object.is_object() ? object.value("format", nlohmann::json()) : nlohmann::json();
    if (format.is_number() && format.get<double>() > settings_format) {
        return std::nullopt;
    }
    if (format != settings_format) {
        throw FileError(words::tr("{0}: it has no format number that this game writes.", file.string()));
    }
    Settings settings;
    settings.preferences = preferences_from(object);
    for (const GameKind game : all_games) {
        const nlohmann::json setup = object.value(std::string(id_of(game)), nlohmann::json::object());
        with_game(game, [&]<class Game>() {
            of<Game>(settings.setups) = setup_from_json<Game>(setup, file, Seat::most_in_window);
        });
    }
    if (settings.setups.snakes.rules.board.squares() > most_squares_in_window) {
        throw FileError(
            words::tr("{0}: its board has more than {1} squares.", file.string(), most_squares_in_window));
    }
    return settings;
}

std::string settings_text(const Settings& settings) {
    const Preferences& chosen = settings.preferences;
    const nlohmann::json object{{"format", settings_format},
                                {"speed", speed_ids.at(static_cast<std::size_t>(chosen.speed))},
                                {"volume", chosen.volume},
                                {"muted", chosen.muted},
                                {"fullscreen", chosen.fullscreen},
                                {"language", chosen.language},
                                {"larger_text", chosen.larger_text},
                                {"reduced_motion", chosen.reduced_motion},
                                {"show_odds", chosen.show_odds},
                                {id_of(GameKind::snakes), setup_to_json(settings.setups.snakes)},
                                {id_of(GameKind::elimination), setup_to_json(settings.setups.elimination)}};
    return object.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

ShelvedBoard shelve(const std::filesystem::path& file) {
    try {
        return {.file = file, .board = read_board(file)};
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
        notify(words::tr("Your choices cannot be saved. {0}", error.what()));
        return false;
    }
}

std::vector<ShelvedBoard> DataFolder::boards() const {
    std::vector<ShelvedBoard> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(boards_folder(), error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code broken_link;
        if (entry->is_regular_file(broken_link) && !entry->path().filename().string().starts_with('.')) {
            found.push_back(shelve(entry->path()));
        }
    }
    std::ranges::sort(found, {}, &ShelvedBoard::file);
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
            notify(words::tr("{0} was written by a newer version. It is left as it is, so your choices will "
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
        notify(words::tr("The settings could not be read, and are kept as {0}. {1}",
                         storage::set_aside(settings_file()).filename().string(), damage.what()));
        return true;
    } catch (const FileError&) {
        notify(
            words::tr("The settings cannot be read, so your choices will not be saved. {0}", damage.what()));
        return false;
    }
}

void DataFolder::notify(const std::string& sentence) {
    if (std::ranges::count(notices_, sentence) == 0) {
        notices_.push_back(sentence);
    }
}

} // namespace pegs::storage
