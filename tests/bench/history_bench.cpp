#include "comparison.hpp"
#include "games/all.hpp"
#include "shell/app.hpp"
#include "store/formats.hpp"
#include "support/fake_ruler.hpp"
#include "support/games.hpp"
#include "support/temp_dir.hpp"

namespace pegs::bench {
namespace {

/// A data folder with an index of 10,000 classic games, half of each kind.
struct LongHistory {
    static constexpr int games = 10'000;

    test::TempDir data;
    std::filesystem::path folder = test::data_folder(data.path()).history_folder();

    LongHistory() {
        std::filesystem::create_directories(folder);
        for (int game = 0; game < games; ++game) {
            const Match match = game % 2 == 0
                                    ? Match(test::played_out<snakes::Game>({}, 2, to_size(game)))
                                    : Match(test::played_out<elimination::Game>({}, 1, to_size(game)));
            data.write(folder / (std::to_string(game) + ".json"), store::save_text({match, game}));
        }
        test::history_in(folder).list(games).finish();
    }
};

const LongHistory& long_history() {
    static const LongHistory made_once;
    return made_once;
}

/// The program up to its menu, with no window.
struct Started {
    test::FakeRuler ruler;
    Worker worker;
    ui::Stage stage{ruler};
    App app;

    explicit Started(const std::filesystem::path& data) : app(all_games(), stage, worker, {}, data) {
        stage.resize({1280, 720});
    }
    /// Does all background work first.
    ui::Page frame() {
        stage.apply_changes();
        worker.work_for();
        stage.step(0);
        return stage.compose();
    }
};

double open_statistics() {
    Started program(long_history().data.path());
    program.app.open_history();
    const ui::Page games = program.frame();
    std::ranges::find(games.controls(), "tab-statistics", &ui::Control::id)->press();
    return static_cast<double>(program.frame().canvas().marks.size());
}

double replay_every_file() {
    double finished = 0;
    for (const auto& file : std::filesystem::directory_iterator(long_history().folder)) {
        finished +=
            file.path().stem() != "index" && store::read_save(file.path(), test::both_games()).finished() ? 1
                                                                                                          : 0;
    }
    return finished;
}

double start_up(const std::filesystem::path& data) {
    return static_cast<double>(Started(data).frame().controls().size());
}

const bool statistics_added = compare({
    .title = "Open the statistics of a history of 10,000 games",
    .aim = "300 ms",
    .ours = open_statistics,
    .plain = replay_every_file,
    .prepare = long_history,
});

const bool start_up_added = compare({
    .title = "Start with a history of 10,000 games",
    .aim = "as with none",
    .ours = [] { return start_up(long_history().data.path()); },
    .plain = [] { return start_up(long_history().data.path() / "empty"); },
    .prepare = long_history,
});

} // namespace
} // namespace pegs::bench
