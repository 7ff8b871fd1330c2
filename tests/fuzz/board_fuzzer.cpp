#include "storage/board/board_file.hpp"

#include <cstdint>
#include <cstdlib>

/// Any bytes are refused with a `FileError`, or give a board that survives being written and read again.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pegs;
    std::optional<snakes::Board> board;
    try {
        board = storage::parse_board(std::string(data, data + size), "fuzzed.txt");
    } catch (const storage::FileError&) {
        return 0;
    }
    if (storage::parse_board(storage::board_text(*board), "again.json") != *board) {
        std::abort();
    }
    return 0;
}
