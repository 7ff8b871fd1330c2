#pragma once

#include "engine/experiment.hpp"
#include "table/game_view.hpp"

#include <span>

namespace pegs::elimination {

std::span<const LabQuestion> lab_questions();
std::unique_ptr<LabPart> lab_pegboards();

} // namespace pegs::elimination
