#pragma once

#include "ui/stage.hpp"

#include <emscripten/val.h>

// A frame as the page takes it. page/bridge.ts has the same shapes as types.
namespace pegs::platform {

/// A line of JSON for each mark, so that the page can tell by their text which have changed.
std::string marks_text(const ui::Canvas& canvas);
/// The art of a picture, or the light on a backdrop.
emscripten::val art_of(const ui::Canvas& canvas, int mark);
/// The controls and the words between them, for a screen reader.
std::string outline_text(const ui::Stage& stage, const ui::Page& page);

} // namespace pegs::platform
