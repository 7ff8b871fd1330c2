#pragma once

#include "ui/voice.hpp"

namespace pegs::platform {

/// Speaks through speech-dispatcher, on a thread of its own. Nothing is loaded until it is used, and it falls
/// silent when its last copy goes.
ui::Voice system_voice(const std::string& library = "libspeechd.so.2");

} // namespace pegs::platform
