#include "rules/random.hpp"
#include "rules/snakes/board.hpp"
#include "rules/snakes/editor.hpp"
#include "support/catch.hpp"

using namespace pegs;
using namespace pegs::snakes;

namespace {

/// A board under a pencil.
struct Desk {
    Undoable<Board> boards{Board("Mine", 30, 6, {{3, 12}, {20, 8}})};
    Pencil pencil;

    void drag(int from, int to) {
        pencil.press(boards.now(), from);
        pencil.move_to(to);
        if (const std::optional<Board> next = pencil.release(boards.now())) {
            boards.change(*next);
        }
    }
    void tap(int square) { drag(square, square); }
    bool holds(const std::vector<Jump>& jumps) const { return boards.now().jumps() == jumps; }

    std::optional<BoardFault> refusal(int from, int to) {
        try {
            drag(from, to);
        } catch (const BoardError& error) {
            return error.fault;
        }
        return std::nullopt;
    }
};

void edit_at_random(Desk& desk, Random& random) {
    const Board board = desk.boards.now();
    const std::vector<Jump> jumps = board.jumps();
    const int kind = random.below(10);
    if (kind > 2) {
        const int from = random.between(1, board.squares());
        desk.refusal(from, random.between(1, board.squares()));
        return;
    }
    desk.pencil = {};
    if (kind == 0) {
        const int squares = random.between(9, 60);
        desk.boards.change(resized(board, squares, random.between(1, 9)));
    } else if (kind == 1 && !jumps.empty()) {
        desk.boards.change(
            edited(board, nth(jumps, random.below(static_cast<int>(jumps.size()))), std::nullopt));
    } else {
        desk.boards.change(quick_board());
    }
}

} // namespace

TEST_CASE("A drag or two taps draw a jump") {
    Desk desk;
    desk.drag(5, 15);
    desk.tap(25);
    CHECK(desk.pencil.held() == 25);
    desk.tap(2);
    CHECK(desk.holds({{3, 12}, {5, 15}, {20, 8}, {25, 2}}));
    CHECK(desk.pencil.selected() == Jump{25, 2});
    desk.tap(9);
    desk.tap(9);
    CHECK_FALSE(desk.pencil.held());
}

TEST_CASE("Either end of a jump is moved by a drag, or by taps once it is selected") {
    Desk desk;
    desk.drag(3, 4);
    desk.drag(8, 28);
    CHECK(desk.holds({{4, 12}, {20, 28}}));
    desk.tap(12);
    CHECK(desk.pencil.selected() == Jump{4, 12});
    CHECK_FALSE(desk.pencil.held());
    desk.tap(12);
    desk.tap(13);
    CHECK(desk.holds({{4, 13}, {20, 28}}));
}

TEST_CASE("A forbidden edit names its fault and changes nothing") {
    Desk desk;
    CHECK(desk.refusal(30, 4) == BoardFault::starts_on_last);
    CHECK(desk.refusal(3, 20) == BoardFault::two_from_one);
    CHECK(desk.refusal(3, 12) == BoardFault::leads_to_itself);
    CHECK_FALSE(desk.boards.can_undo());
    CHECK_FALSE(desk.pencil.held());
}

TEST_CASE("A smaller board keeps the jumps that fit") {
    const Board board("Mine", 30, 6, {{3, 20}, {4, 21}, {20, 8}, {25, 2}});
    CHECK(resized(board, 20, 5) == Board("Mine", 20, 5, {{3, 20}}));
    CHECK_THROWS_AS(resized(board, 8, 4), BoardError);
}

TEST_CASE("Undo restores every edit, and redo repeats it") {
    for (Seed seed = 1; seed <= 20; ++seed) {
        Random random(seed);
        Desk desk;
        std::vector<Board> seen{desk.boards.now()};
        for (int turn = 0; turn < 50; ++turn) {
            edit_at_random(desk, random);
            if (desk.boards.now() != seen.back()) {
                seen.push_back(desk.boards.now());
            }
        }
        REQUIRE(seen.size() > 20);
        for (std::size_t place = seen.size() - 1; place > 0; --place) {
            desk.boards.undo();
            REQUIRE(desk.boards.now() == seen[place - 1]);
        }
        CHECK_FALSE(desk.boards.can_undo());
        for (std::size_t place = 1; place < seen.size(); ++place) {
            desk.boards.redo();
            REQUIRE(desk.boards.now() == seen[place]);
        }
        desk.boards.undo();
        desk.boards.change(classic_board());
        CHECK_FALSE(desk.boards.can_redo());
    }
}
