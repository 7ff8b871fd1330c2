#include "base/text.hpp"
#include "games/snakes/boards/board_file.hpp"

#include <cstdint>
#include <cstdlib>

/// Any bytes are refused with a `FileError`, or give a board that survives being written and read again.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pegs;
    std::optional<snakes::Board> board;
    try {
        board = snakes::parse_board(decode_text(std::string(data, data + size)), "fuzzed.txt").board;
    } catch (const FileError&) {
        return 0;
    }
    if (snakes::parse_board(snakes::board_text(*board), "again.json").board != *board) {
        std::abort();
    }
    return 0;
}
