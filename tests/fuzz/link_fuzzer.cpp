#include "cli/programs.hpp"
#include "games/all.hpp"
#include "store/link.hpp"

#include <cstdint>
#include <cstdlib>

/// Any text is refused with a sentence, or gives a game whose own link gives that game again.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pegs;
    Launch launch;
    try {
        launch = launch_by_link(all_games(), std::string(data, data + size));
    } catch (const std::runtime_error&) {
        return 0;
    }
    if (launch.game != nullptr) {
        const Setup& setup = launch.game->setup_in(launch.setups);
        const Launch again =
            launch_by_link(all_games(), store::link_text(store::link_parts(setup, launch.cup.seed)));
        if (again.game->setup_in(again.setups) != setup || again.cup.seed != launch.cup.seed) {
            std::abort();
        }
    }
    return 0;
}
