#pragma once

#include <filesystem>

namespace pegs {

class App;

/// Whether a file is meant as a saved game. One that cannot be read is not.
bool holds_saved_game(const std::filesystem::path& file);

/// Opens a saved game's replay on top of the present scene, or a dialog that says why it cannot be
/// watched. The file is only read.
void open_replay(App& app, const std::filesystem::path& file);

} // namespace pegs
