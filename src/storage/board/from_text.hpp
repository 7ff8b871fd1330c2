#pragma once

#include "storage/board/draft.hpp"

namespace pegs::storage {

/// Reads a typed list, a spreadsheet's export or a printed board. Throws `Flaw`.
Draft draft_from_text(std::string_view text);

} // namespace pegs::storage
