#pragma once

#include "base/files.hpp"
#include "engine/game_info.hpp"
#include "engine/launch.hpp"

namespace pegs::store {

/// What the Settings screen chooses.
struct Preferences {
    static constexpr int loudest = 100;

    Speed speed = Speed::normal;
    int volume = 70; ///< From 0 to `loudest`.
    bool muted = false;
    bool fullscreen = false;
    std::string language; ///< A code such as "de", or empty for the system's language.
    bool larger_text = false;
    bool reduced_motion = false;
    bool show_odds = true;

    bool operator==(const Preferences&) const = default;
};

/// What is remembered from one run to the next.
struct Settings {
    Setups setups; ///< The players and rules last chosen.
    Preferences preferences;

    bool operator==(const Settings&) const = default;
};

Settings usual_settings(const Games& games);
std::string settings_text(const Settings& settings);
/// Nothing if they are in a newer format. Throws `FileError` if they are damaged.
std::optional<Settings> parse_settings(std::string_view bytes, const std::filesystem::path& file,
                                       const Games& games);

} // namespace pegs::store
