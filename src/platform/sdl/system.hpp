#pragma once

#include "ui/voice.hpp"

#include <string>

// What SDL leaves to each kind of system. The folders posix and windows here define it.
namespace pegs::platform {

/// Call it before any thread starts.
void set_up_process();
/// Shows what went to standard error, if that led nowhere.
void show_unseen_errors();
/// Hands the system the memory that is no longer used.
void return_free_memory();

/// Starts SDL's video, or throws.
void connect_to_display();
/// Whether a graphics card's renderer is likely to beat the software one.
bool acceleration_pays();
/// Keeps the system's libraries from complaining where there is no sound card.
void hush_audio();
/// What `SDL_OpenURL` takes for a file.
std::string address_of_file(const std::string& path);

/// It speaks without holding up a frame, loads nothing until it is used, and falls silent when its last copy
/// goes.
ui::Voice system_voice();

} // namespace pegs::platform
