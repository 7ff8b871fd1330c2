#include "scenes/replay/open_replay.hpp"

namespace pegs::scenes {

void open_replay(App& /*app*/, const std::filesystem::path& /*file*/) {}

} // namespace pegs::scenes
