#pragma once

#include "base/json.hpp"
#include "engine/game_info.hpp"
#include "engine/game_module.hpp"
#include "engine/people.hpp"

namespace pegs::store {

constexpr std::size_t largest_save_file = 16U << 20U;

/// Writes a game again and again as it goes on, spelling out only the moves that are new.
class SaveWriter {
public:
    /// The setup with its board, the dice and the moves. The same record always gives the same text.
    std::string text(const Record& record);
    /// Throws `FileError`, and leaves the file as it was, if that fails or the game is too long to read back.
    void write(const std::filesystem::path& file, const Record& record);

private:
    std::vector<Move> spelt_;
    std::string list_;
};

inline std::string save_text(const Record& record) {
    return SaveWriter().text(record);
}
inline void write_save(const std::filesystem::path& file, const Record& record) {
    SaveWriter().write(file, record);
}

/// Checks every move by playing it. Throws `NewerFormat`, or `FileError` if the bytes are damaged.
Record parse_save(std::string_view bytes, const std::filesystem::path& file, const Games& games);
/// The same, from what `decode_text` gave.
Record parse_save_text(std::string_view text, const std::filesystem::path& file, const Games& games);
Record read_save(const std::filesystem::path& file, const Games& games);
std::optional<Record> save_if_readable(const std::filesystem::path& file, const Games& games);

/// Throws `NewerFormat` if a later version wrote the file. Anything else, or nothing, may be there.
void refuse_if_newer(const std::filesystem::path& file, const Games& games);

/// Whether a file is meant as a saved game, even a damaged one, and not as anything else.
bool looks_like_save(std::string_view text);

nlohmann::json setup_to_json(const Setup& setup, StoredIn place);
nlohmann::json people_to_json(const People& people);
/// Throws `FileError`.
People people_from_json(const Fields& settings);

/// A setup that can be played. A missing key takes its default, and an unknown one is passed over. Throws
/// `FileError`.
Setup setup_from_json(const GameInfo& game, const Fields& fields, StoredIn place);

/// In window coordinates. It is 0 by 0 until the user has resized the window.
struct WindowSize {
    int width = 0;
    int height = 0;

    bool operator==(const WindowSize&) const = default;
};

/// What the Settings screen chooses, and the window's size.
struct Preferences {
    static constexpr int loudest = 100;
    static constexpr int smallest_text = 100;
    static constexpr int largest_text = 200;

    Speed speed = Speed::normal;
    int volume = 70; ///< From 0 to `loudest`.
    bool muted = false;
    bool fullscreen = false;
    std::string language; ///< A code such as "de", or empty for the system's language.
    std::string set;      ///< The id of the set that is played with, or empty for the usual one.
    int text_size = 100;  ///< In percent, from `smallest_text` to `largest_text`.
    bool reduced_motion = false;
    bool show_odds = true;
    bool high_contrast = false;
    bool voice = false;
    WindowSize window;

    bool operator==(const Preferences&) const = default;
};

/// What is remembered from one run to the next.
struct Settings {
    Setups setups; ///< The players and rules last chosen.
    Preferences preferences;
    People people;

    bool operator==(const Settings&) const = default;
};

Settings usual_settings(const Games& games);
std::string settings_text(const Settings& settings);
/// `stored`, with just the changes that were made from `before` to `after`.
Settings with_changes(const Settings& stored, const Settings& before, const Settings& after);
/// Throws `NewerFormat`, or `FileError` if they are damaged.
Settings parse_settings(std::string_view bytes, const std::filesystem::path& file, const Games& games);

} // namespace pegs::store
