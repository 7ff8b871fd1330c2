#include "cli/replay.hpp"

#include "base/translate.hpp"
#include "engine/words/transcript.hpp"
#include "store/save/save_file.hpp"

#include <iostream>
#include <memory>
#include <utility>

namespace pegs {
namespace {

template <DiceGame Game>
void print_match(const Match<Game>& match) {
    constexpr std::size_t bytes_per_write = 1U << 16U;
    Game game(match.setup().rules, match.game().players());
    std::string lines = words::transcript::opening(game);
    for (const Move& move : match.moves()) {
        const auto event = game.apply(move);
        lines += words::transcript::entry(event, game);
        if (lines.size() >= bytes_per_write) {
            print(std::exchange(lines, {}));
        }
    }
    print(lines);
}

void replay(const std::filesystem::path& file) {
    const Record record = store::read_save(file);
    print_game(record);
    if (!record.finished()) {
        std::cerr << tr("The game was saved before its end.") << '\n';
    }
}

} // namespace

void print_game(const Record& record) {
    std::visit([](const auto& match) { print_match(match); }, record.match);
}

Command replay_command() {
    const auto file = std::make_shared<std::filesystem::path>();
    const auto read = [file](std::string_view text) {
        if (text.empty()) {
            throw BadValue(tr("Give the path of a saved game."));
        }
        *file = text;
    };
    return {
        .name = "replay",
        .help = tr("Print a saved game, by the rules and dice saved with it"),
        .flags = {{"file", "FILE", tr("A game saved by play --record or by the window"), read, true}},
        .run = [file] { replay(*file); },
    };
}

} // namespace pegs
