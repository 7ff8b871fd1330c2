#pragma once

#include "base/files.hpp"
#include "engine/game_kind.hpp"
#include "engine/setup.hpp"

#include <nlohmann/json_fwd.hpp>

namespace pegs::store {

/// The board goes in whole, so that it outlives its file.
template <DiceGame Game>
nlohmann::json setup_to_json(const Setup<Game>& setup);

/// A setup that can be played, with at most `most_seats` seats and as many tokens. A missing key takes its
/// default, and an unknown one is passed over. Throws `FileError`, which names `file`.
template <DiceGame Game>
Setup<Game> setup_from_json(const nlohmann::json& object, const std::filesystem::path& file,
                            int most_seats = Seat::most_as_text);

} // namespace pegs::store
