#pragma once

#include "storage/board/draft.hpp"
#include "storage/json.hpp"

namespace pegs::storage {

constexpr int board_format = 1;

/// Reads every shape of JSON board. Throws `Flaw`.
Draft draft_from_json(const JsonNode& root);

} // namespace pegs::storage
