#pragma once

#include "base/archive.hpp"
#include "engine/experiment.hpp"
#include "engine/game_info.hpp"
#include "engine/match.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>
#include <span>
#include <string>

namespace pegs {

namespace draw {
struct Exercise;
} // namespace draw

class GameText;
class GameView;
struct GameFlags;
struct ViewKit;

/// A kind of page for a class to fill in.
struct Worksheet {
    std::string_view id;
    const char* title; ///< Marked with `tr_later`.
    const char* icon;
    /// Throws if these rules do not fit on a page.
    draw::Exercise (*set)(const AnyRules& rules);
};

/// A whole game: what the engine, the text program and the window need of it.
struct GameModule {
    const GameInfo* info;
    std::unique_ptr<GameText> (*text)(GameFlags& given);
    std::unique_ptr<GameView> (*view)(const ViewKit& kit);
    /// Throws `FileError` if this file of the data folder is one of the game's own kinds, and is damaged.
    /// For a kind that a folder has only one of, it returns the file to import where there is one already.
    std::optional<NamedFile> (*check_file)(const std::filesystem::path& name,
                                           std::string_view bytes) = nullptr;
    std::span<const LabQuestion> questions;
    std::span<const Worksheet> worksheets;
};

using GameModules = std::vector<GameModule>;

inline Games games_of(const GameModules& modules) {
    return mapped(modules, &GameModule::info);
}

/// How quickly moves play out on screen.
enum class Speed { slow, normal, fast, instant };

/// As `--speed` and the settings file spell them.
constexpr std::array<std::string_view, 4> speed_ids{"slow", "normal", "fast", "instant"};

/// How long things take at a speed, beside the normal one.
constexpr double pace_of(Speed speed) {
    return std::array{1.6, 1.0, 0.4, 0.0}.at(static_cast<std::size_t>(speed));
}

/// An experiment to open the lab at, with one set of rules or two.
struct LabLaunch {
    const LabQuestion* question = nullptr;
    std::vector<Setup> sets;
    DiceCup cup;
};

/// What the command line asks of the games in the window.
struct Launch {
    /// Starts at once, by its entry in `setups` or else by the defaults.
    const GameInfo* game = nullptr;
    /// The defaults and the flags, for each game that a flag was about. With no `game`, they stand in for
    /// the players and rules last chosen.
    Setups setups;
    DiceCup cup;
    /// It takes the place of `game`.
    std::optional<LabLaunch> lab;
    /// Where others can open the browser version. Empty if that is nowhere, or is not known.
    std::string page_address;
    /// The game was begun before a page was loaded again, so it goes on if it was saved.
    bool reloaded = false;
    std::optional<Speed> speed;
    std::optional<bool> fullscreen;
    /// For those who cannot see standard error. They are worded once the window's language is known.
    std::function<std::vector<std::string>()> warnings;
};

} // namespace pegs
