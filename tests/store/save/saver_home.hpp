#pragma once

#include "store/formats.hpp"
#include "store/history/history.hpp"
#include "store/save/saver.hpp"
#include "support/games.hpp"
#include "support/temp_dir.hpp"

#include <algorithm>

namespace pegs::store {

/// The first moves of a game of Elimination for three, or all of them.
inline Saved pegged(Seed seed, std::size_t moves = SIZE_MAX) {
    const auto whole = test::played_out<elimination::Game>({}, 3, seed);
    Match match(whole.setup(), whole.cup());
    for (std::size_t move = 0; move < std::min(moves, whole.moves().size()); ++move) {
        match.play(whole.moves()[move]);
    }
    return {{match, 1000}};
}

inline std::string slot_bytes(const Saved& game) {
    return save_text(game.record);
}

/// A data folder, and what a fresh start finds in it.
struct SaverHome : test::TempDir {
    DataFolder folder = test::data_folder(path());

    SaverHome() { std::filesystem::create_directory(folder.saves_folder()); }
    std::string resumed() const {
        const Saver saver(folder);
        return saver.found().games.empty() ? "" : slot_bytes(saver.found().games.front());
    }
    std::size_t finished() const {
        return test::history_in(folder.history_folder()).list().finish().games.size();
    }
    bool has(const char* name) const { return std::filesystem::exists(path() / name); }
    bool has_temporaries() const {
        return std::ranges::any_of(
            std::filesystem::recursive_directory_iterator(path()),
            [](const auto& file) { return file.path().filename().string().starts_with(".pegs-"); });
    }
};

} // namespace pegs::store
