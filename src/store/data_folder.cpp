#include "store/data_folder.hpp"

#include "base/translate.hpp"
#include "store/guarded_file.hpp"

#include <algorithm>

namespace pegs::store {

constexpr std::size_t largest_settings = 1U << 20U;

Settings DataFolder::load_settings() {
    known_ = settings_on_disk(usual_settings(games_)).value_or(usual_settings(games_));
    return known_;
}

bool DataFolder::save_settings(const Settings& settings) {
    try {
        make_folder(root_);
        // Another copy of the game, perhaps a newer one, may have written since this one started.
        const FolderLock lock(root_);
        if (const std::optional<Settings> stored = settings_on_disk(known_)) {
            const std::string text =
                settings_text(*stored == known_ ? settings : with_changes(*stored, known_, settings));
            // What could not be loaded again must not replace what can.
            parse_settings(text, settings_file(), games_);
            write_file(settings_file(), text);
            known_ = settings;
        }
        return true;
    } catch (const std::exception& error) {
        notify(tr("Your choices cannot be saved. {0}", error.what()));
        return false;
    }
}

std::vector<std::string> DataFolder::take_notices() {
    const auto first = notices_.begin() + static_cast<std::ptrdiff_t>(notices_taken_);
    notices_taken_ = notices_.size();
    return {first, notices_.end()};
}

std::optional<Settings> DataFolder::settings_on_disk(Settings settings) {
    const GuardedFile guarded(settings_file(), [](const std::string& kept_as, const std::string& damage) {
        return tr("The settings could not be read, and are kept as {0}. {1}", kept_as, damage);
    });
    try {
        if (is_there(settings_file())) {
            guarded.open(
                [&](const auto& file) {
                    settings = parse_settings(read_file(file, largest_settings), file, games_);
                },
                [this](const std::string& sentence) { notify(sentence); });
        }
        return settings;
    } catch (const StuckFile& stuck) {
        notify(
            tr("The settings cannot be read, so your choices will not be saved. {0}", stuck.damage.what()));
    } catch (const NewerFormat&) {
        notify(tr("{0} was written by a newer version. It is left as it is, so your choices will "
                  "not be saved.",
                  to_text(settings_file())));
    }
    return std::nullopt;
}

void DataFolder::notify(const std::string& sentence) {
    if (std::ranges::count(notices_, sentence) == 0) {
        notices_.push_back(sentence);
    }
}

Preferences remembered_preferences(const std::filesystem::path& root, const Games& games) {
    const std::filesystem::path file = root / settings_name;
    try {
        return parse_settings(read_ordinary_file(file, largest_settings), file, games).preferences;
    } catch (const FileError&) {
        return {};
    }
}

} // namespace pegs::store
