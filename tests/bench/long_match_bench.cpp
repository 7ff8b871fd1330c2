#include "comparison.hpp"
#include "store/save/saver.hpp"
#include "support/games.hpp"
#include "support/temp_dir.hpp"

namespace pegs::bench {
namespace {

/// Two players' match of Elimination, half played, with its saves and its chances.
struct HalfPlayed {
    test::TempDir data;
    store::Saver saver{test::data_folder(data.path())};
    Worker worker;
    Session session;

    explicit HalfPlayed(int rounds)
        : session(Match(test::SetupOf<elimination::Game>{{.rounds = rounds}, plain_seats(2)}, {1}), worker,
                  {[this](Saved saved) { saver.save(std::move(saved)); }}) {
        Match match = session.match();
        while (match.game().round() <= rounds / 2) {
            match.play(computer_move(match, Brain::clever, nullptr).value());
        }
        session.replace(match);
        play(1);
    }

    double play(int moves) {
        double sum = 0;
        for (int move = 0; move < moves; ++move) {
            session.play(computer_move(session.match(), Brain::clever, nullptr).value());
            const Task<Chances> chances = session.ask_chances();
            worker.work_for();
            sum += chances.result()->by_seat.front();
        }
        return sum;
    }
};

std::optional<HalfPlayed> long_match;
std::optional<HalfPlayed> short_match;

const bool long_match_added = compare({
    .title = "Play, save and rate 80 moves of a 1,000-round match",
    .aim = "as in 10 rounds",
    .ours = [] { return long_match->play(80); },
    .plain = [] { return short_match->play(80); },
    .prepare =
        [] {
            long_match.emplace(1000);
            short_match.emplace(10);
        },
    .once = true,
    .milliseconds_before = 5500,
});

} // namespace
} // namespace pegs::bench
