#pragma once

#include "ui/voice.hpp"

namespace pegs::platform {

/// The voice of speech-dispatcher, through this library and on a thread of its own.
ui::Voice dispatcher_voice(const std::string& library);

} // namespace pegs::platform
