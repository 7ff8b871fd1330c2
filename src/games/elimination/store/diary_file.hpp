#pragma once

#include "games/elimination/store/diary.hpp"
#include "store/save/saver.hpp"

namespace pegs::elimination {

/// Whether a file of the data folder is a diary of puzzles: this folder's own, or one that was imported.
bool is_diary(const std::filesystem::path& file);

/// Where the puzzles are kept. The saver writes only what this run has changed, so another copy of the game
/// loses nothing, and tells what goes wrong.
class DiaryFile {
public:
    DiaryFile(const store::DataFolder& folder, store::Saver& saver)
        : folder_(folder.saves_folder()), saver_(saver) {}

    Diary read() const;
    /// It never waits for the saver's thread.
    void keep(const PuzzleId& id, const Attempt& attempt);

private:
    std::filesystem::path folder_;
    store::Saver& saver_;
    Diary changes_;
};

} // namespace pegs::elimination
