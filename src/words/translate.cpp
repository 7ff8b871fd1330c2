#include "words/translate.hpp"

namespace pegs::words {

std::string translate(const char* english, fmt::format_args values) {
    return fmt::vformat(english, values);
}

} // namespace pegs::words
