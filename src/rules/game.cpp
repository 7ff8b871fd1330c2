#include "rules/game.hpp"

#include <charconv>

namespace pegs {
namespace {

constexpr std::string_view roll_word = "roll ";
constexpr std::string_view pick_word = "pick ";

} // namespace

std::string move_text(const Move& move) {
    const auto* thrown = std::get_if<Roll>(&move);
    return thrown != nullptr ? std::string(roll_word) + to_text(*thrown)
                             : std::string(pick_word) + std::to_string(std::get<Pick>(move).number);
}

std::optional<Move> parse_move(std::string_view text) {
    if (text.starts_with(roll_word)) {
        return parse_roll(text.substr(roll_word.size()));
    }
    if (!text.starts_with(pick_word)) {
        return std::nullopt;
    }
    Pick pick;
    const char* const end = text.data() + text.size();
    const auto read = std::from_chars(text.data() + pick_word.size(), end, pick.number);
    return read.ec == std::errc() && read.ptr == end ? std::optional<Move>(pick) : std::nullopt;
}

} // namespace pegs
