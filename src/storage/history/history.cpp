#include "storage/history/history.hpp"

#include "storage/save/save_file.hpp"

namespace pegs::storage {

void History::add(const Record& finished) const {
    const std::string text = save_text(finished);
    std::error_code told_by_the_write;
    std::filesystem::create_directories(folder_, told_by_the_write);
    write_file(folder_ / (std::to_string(finished.time) + '-' +
                          std::to_string(std::hash<std::string>()(text)) + ".json"),
               text);
}

Record History::open(const Summary& game) const {
    return read_save(folder_ / game.file);
}

} // namespace pegs::storage
