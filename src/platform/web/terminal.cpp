#include "base/terminal.hpp"

#include <cstdlib>

// A link is read by the code that reads flags, which asks after a terminal. A page has none.
namespace pegs {

std::string read_input() {
    return {};
}
bool output_goes_to_terminal() {
    return false;
}
bool errors_go_to_terminal() {
    return false;
}
bool input_comes_from(const std::filesystem::path& /*file*/) {
    return false;
}
bool output_goes_to(const std::filesystem::path& /*file*/) {
    return false;
}
void hold_interrupt(bool /*held*/) {}
bool interrupted() {
    return false;
}
void end_by_interrupt() {
    std::abort();
}

} // namespace pegs
