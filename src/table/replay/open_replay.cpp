#include "table/replay/open_replay.hpp"

#include "shell/app.hpp"
#include "store/save/save_file.hpp"
#include "table/hitch.hpp"
#include "table/message.hpp"
#include "table/replay/scene.hpp"

namespace pegs {
namespace {

template <DiceGame Game>
std::optional<std::string> why_unshowable(const Setup<Game>& setup) {
    if (std::ssize(setup.seats) > Seat::most_in_window) {
        return tr("This game has {0} players, and the window seats up to {1}. It can be replayed as text.",
                  setup.seats.size(), Seat::most_in_window);
    }
    if constexpr (kind_of<Game> == GameKind::snakes) {
        return why_too_large(setup.rules.board);
    } else {
        return std::nullopt;
    }
}

void refuse_replay(App& app, const std::string& reason) {
    app.open_dialog<MessageDialog>(tr("This game cannot be watched"), reason);
}

template <DiceGame Game>
void watch_match(App& app, const Match<Game>& match) {
    if (const std::optional<std::string> reason = why_unshowable(match.setup())) {
        refuse_replay(app, *reason);
    } else {
        app.open_dialog<ReplayScene<Game>>(match);
    }
}

} // namespace

bool holds_saved_game(const std::filesystem::path& file) {
    try {
        return store::looks_like_save(read_file(file, store::largest_save_file));
    } catch (const FileError&) {
        return false;
    }
}

void open_replay(App& app, const std::filesystem::path& file) {
    try {
        std::visit([&app](const auto& match) { watch_match(app, match); }, store::read_save(file).match);
    } catch (const FileError& error) {
        refuse_replay(app, error.what());
    }
}

} // namespace pegs
