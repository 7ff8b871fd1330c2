#include "engine/session.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace pegs {
namespace {

using Race = test::SetupOf<snakes::Game>;

/// A session with no scene, no thread and no disk.
struct BareSession {
    explicit BareSession(const Setup& setup, const DiceCup& cup = {1})
        : session({setup, cup}, worker, autosave) {}

    std::vector<Saved> saved;
    bool disk_busy = false;
    Autosave autosave{[this](Saved game) { saved.push_back(std::move(game)); }, [this] { return disk_busy; }};
    Worker worker;
    Session session;
};

TEST_CASE("a session plays the computers' turns to the end, and saves each move") {
    const std::vector<Seat> computers{{"", 0, Brain::perfect}, {"", 1, Brain::easy}};
    BareSession bare(test::SetupOf<elimination::Game>{.seats = computers});
    while (bare.session.computer_is_due()) {
        if (const std::optional<Move> move = bare.session.computers_move()) {
            bare.session.play(*move);
        } else {
            REQUIRE(bare.worker.work_for());
        }
    }
    CHECK(bare.saved.size() == bare.session.match().moves().size());
    CHECK(bare.saved.back().record.finished());
}

TEST_CASE("a computer waits for the disk, and for a person to count") {
    BareSession bare(Race{.seats = {{}, {"", 1, Brain::easy}}, .aids = {.count_yourself = true}});
    bare.session.play(Roll{1, 3});
    CHECK(bare.saved.back().record.counting);
    CHECK(bare.session.counted_game().to_move() == 0);
    CHECK_FALSE(bare.session.computers_move());
    bare.session.count_out();
    CHECK_FALSE(bare.saved.back().record.counting);
    bare.disk_busy = true;
    CHECK_FALSE(bare.session.computers_move());
    bare.disk_busy = false;
    CHECK(bare.session.computers_move());
}

TEST_CASE("chances can be asked for before the solver is ready, and do not keep it going") {
    BareSession bare(Race{});
    const Task<Chances> first = bare.session.ask_chances();
    bare.worker.work_for();
    CHECK(first.result()->by_seat ==
          bare.session.solver()->win_chances(bare.session.counted_game(), {}).finish().by_seat);

    bare.session.replace({Race{.seats = plain_seats(3)}, {2}});
    const Task<Chances> outdated = bare.session.ask_chances();
    bare.session.replace({Race{}, {2}});
    bare.worker.work_for();
    CHECK(outdated.result()->by_seat.empty());
}

TEST_CASE("a session keeps its solver only while the table is the same") {
    BareSession bare(Race{});
    CHECK(bare.session.solver() == nullptr);
    bare.worker.work_for();
    const SharedSolver first = bare.session.solver();
    REQUIRE(first != nullptr);
    bare.session.replace({Race{.aids = {.own_dice = true}}, {2}});
    CHECK(bare.session.solver() == first);
    bare.session.replace({Race{.seats = plain_seats(3)}, {2}});
    CHECK(bare.session.solver() == nullptr);
    CHECK(bare.saved.empty());
}

} // namespace

} // namespace pegs
