#pragma once

#include "store/formats.hpp"

namespace pegs::store {

constexpr const char* settings_name = "settings.json";

/// Where all that the game stores is kept. Nothing is created until there is something to write.
class DataFolder {
public:
    DataFolder(std::filesystem::path root, Games games) : root_(std::move(root)), games_(std::move(games)) {}

    /// Those that its files may be about.
    const Games& games() const { return games_; }
    const std::filesystem::path& root() const { return root_; }
    std::filesystem::path saves_folder() const { return root_ / "saves"; }
    std::filesystem::path history_folder() const { return root_ / "history"; }

    /// Neither throws: what goes wrong becomes a notice, and no file is lost.
    Settings load_settings();
    /// Writes only what has changed since the last load or save. Returns false if a later try might do
    /// better.
    bool save_settings(const Settings& settings);

    /// Sentences that the player has yet to be told.
    std::vector<std::string> take_notices();

private:
    std::filesystem::path settings_file() const { return root_ / settings_name; }
    /// `settings` stand in for a file that is missing or damaged. Nothing if it must not be written over.
    std::optional<Settings> settings_on_disk(Settings settings);
    /// No sentence is told twice.
    void notify(const std::string& sentence);

    std::filesystem::path root_;
    Games games_;
    Settings known_ = usual_settings(games_);
    std::vector<std::string> notices_;
    std::size_t notices_taken_ = 0;
};

/// Those in the settings, or else the usual ones. It only looks, so that what is said of a damaged file can
/// be said in the right language.
Preferences remembered_preferences(const std::filesystem::path& root, const Games& games);

} // namespace pegs::store
