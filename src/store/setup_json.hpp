#pragma once

#include "base/json.hpp"
#include "engine/game_info.hpp"

namespace pegs::store {

nlohmann::json setup_to_json(const Setup& setup);

/// A setup that can be played. A missing key takes its default, and an unknown one is passed over. Throws
/// `FileError`.
Setup setup_from_json(const GameInfo& game, const Fields& fields, StoredIn place);

} // namespace pegs::store
