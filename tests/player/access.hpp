#pragma once

#include "ui/scene.hpp"

namespace pegs::test {

/// The button that leads back towards the menu, if the page has one.
const ui::Control* way_back(const ui::Page& page);

/// What on a scene's page would shut out a player who has only arrows, or only a finger.
std::vector<std::string> barriers(const ui::Scene& scene, const ui::Page& page);

/// Controls that are too small, off the page or on top of another.
std::vector<std::string> finger_barriers(const ui::Page& page);

} // namespace pegs::test
