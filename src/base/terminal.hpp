#pragma once

#include <filesystem>
#include <string>

namespace pegs {

// Standard input and the system's signals. Each platform that has a terminal defines these.

/// Waits for some input, and returns all that has arrived. Empty at its end.
std::string read_input();
bool output_goes_to_terminal();
bool errors_go_to_terminal();
/// Whether the stream was redirected from or to this ordinary file, by any of its names.
bool input_comes_from(const std::filesystem::path& file);
bool output_goes_to(const std::filesystem::path& file);

/// The streams then carry UTF-8 as it is, and a limit on the size of files is met like any other failed
/// write.
void set_up_streams();
/// A closed pipe is then met in that way too.
void survive_closed_pipe();

/// Whether a first Ctrl-C is only noted, for `interrupted` to tell, instead of ending the program. If the
/// program was started with Ctrl-C ignored, it stays so.
void hold_interrupt(bool held);
bool interrupted();
[[noreturn]] void end_by_interrupt();

} // namespace pegs
