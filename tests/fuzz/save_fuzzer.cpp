#include "store/formats.hpp"

#include "games/all.hpp"

#include <cstdint>
#include <cstdlib>

/// Any bytes are refused with a `FileError`, or give a game that survives being written and read again.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pegs;
    static const Games games = games_of(all_games());
    std::string text;
    try {
        text = store::save_text(store::parse_save(std::string(data, data + size), "fuzzed.json", games));
    } catch (const FileError&) {
        return 0;
    }
    if (!store::looks_like_save(text) ||
        store::save_text(store::parse_save(text, "again.json", games)) != text) {
        std::abort();
    }
    return 0;
}
