#pragma once

#include "base/files.hpp"
#include "engine/game_kind.hpp"
#include "engine/setup.hpp"
#include "store/preferences.hpp"

namespace pegs::store {

/// The largest board that the window draws, and so that the settings can hold.
constexpr int most_squares_in_window = 400;

/// What is remembered from one run to the next.
struct Settings {
    PerGame<Setup> setups; ///< The players and rules last chosen.
    Preferences preferences;

    bool operator==(const Settings&) const = default;
};

std::string settings_text(const Settings& settings);
/// Nothing if they are in a newer format. Throws `FileError` if they are damaged.
std::optional<Settings> parse_settings(std::string_view bytes, const std::filesystem::path& file);

} // namespace pegs::store
