#include "rules/snakes/game.hpp"

#include "support/catch.hpp"

#include <map>
#include <sstream>

namespace pegs::snakes {
namespace {

template <class Built, class... Arguments>
std::optional<BoardFault> fault_of(const Arguments&... arguments) {
    try {
        const Built built(arguments...);
    } catch (const BoardError& error) {
        return error.fault;
    }
    return std::nullopt;
}

std::optional<BoardFault> fault_of_jumps(const std::vector<Jump>& jumps) {
    return fault_of<Board>("Test", 30, 6, jumps);
}

Game on_thirty_squares(const std::vector<Jump>& jumps) {
    return Game({.board = Board("Test", 30, 6, jumps)}, 2);
}

TEST_CASE("each kind of square lands and prints in its own way") {
    const auto describe = [](const Square& square) {
        std::ostringstream out;
        out << square << " lands on " << square.land();
        return out.str();
    };
    CHECK(describe(Square(12)) == "12 lands on 12");
    CHECK(describe(Link(12, 45)) == "12:45 lands on 45");
    CHECK(describe(Ladder(12, 34)) == "12+34 lands on 34");
    CHECK(describe(Snake(34, 12)) == "34-12 lands on 12");
}

TEST_CASE("squares are equal when kind, number and end all match") {
    CHECK(Square(12) == Square(12));
    CHECK(Ladder(12, 34) == Ladder(12, 34));
    CHECK(Square(12) != Square(13));
    CHECK(Ladder(12, 34) != Ladder(12, 35));
    CHECK(Ladder(12, 34) != Ladder(11, 34));
    CHECK(Ladder(12, 34) != Link(12, 34));
    CHECK(Link(34, 12) != Snake(34, 12));
    CHECK(Square(12) != Link(12, 34));
}

TEST_CASE("impossible squares are refused") {
    CHECK(fault_of<Square>(0) == BoardFault::below_one);
    CHECK(fault_of<Snake>(5, 0) == BoardFault::below_one);
    CHECK(fault_of<Link>(5, 5) == BoardFault::leads_to_itself);
    CHECK(fault_of<Ladder>(5, 5) == BoardFault::leads_to_itself);
    CHECK(fault_of<Snake>(5, 5) == BoardFault::leads_to_itself);
    CHECK(fault_of<Ladder>(5, 4) == BoardFault::ladder_goes_down);
    CHECK(fault_of<Snake>(5, 6) == BoardFault::snake_goes_up);
}

TEST_CASE("a board refuses impossible jumps and sizes, and takes unusual ones") {
    CHECK(fault_of_jumps({{0, 5}}) == BoardFault::below_one);
    CHECK(fault_of_jumps({{5, 31}}) == BoardFault::off_the_board);
    CHECK(fault_of_jumps({{31, 5}}) == BoardFault::off_the_board);
    CHECK(fault_of_jumps({{30, 5}}) == BoardFault::starts_on_last);
    CHECK(fault_of_jumps({{5, 9}, {5, 2}}) == BoardFault::two_from_one);
    CHECK(fault_of<Board>("", 8, 3, std::vector<Jump>{}) == BoardFault::bad_size);
    CHECK(fault_of<Board>("", 10'001, 3, std::vector<Jump>{}) == BoardFault::bad_size);
    CHECK(fault_of<Board>("", 9, 0, std::vector<Jump>{}) == BoardFault::bad_columns);

    CHECK_FALSE(fault_of_jumps({{5, 9}, {5, 9}}));
    CHECK_FALSE(fault_of_jumps({{5, 9}, {20, 9}, {2, 3}, {1, 30}}));
}

TEST_CASE("a board prints ten squares to a line, whatever its columns") {
    CHECK(Board("Test", 12, 4, {{2, 11}, {10, 3}}).text() ==
          "| 1 | 2+11 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10-3\n| 11 | 12\n");
}

TEST_CASE("a double earns another roll, any number of times") {
    Game game({}, 3);
    CHECK(game.positions_text() == "0:1 1:1 2:1");
    for (int extra = 0; extra < 5; ++extra) {
        CHECK(game.apply(Roll{1, 1}).again);
        CHECK(game.to_move() == 0);
    }
    for (const int next : {1, 2, 0}) {
        CHECK(game.round() == 1);
        CHECK_FALSE(game.apply(Roll{1, 2}).again);
        CHECK(game.to_move() == next);
    }
    CHECK(game.round() == 2);
    CHECK(game.positions_text() == "0:36 1:14 2:14");
}

TEST_CASE("the excess over the last square is walked backwards") {
    const Walk back = walk({}, 98, 0, {5});
    CHECK(back.bounced);
    CHECK(back.to == 97);

    const Walk onto_snake = walk({}, 98, 0, {3});
    CHECK(onto_snake.landed == 99);
    CHECK(onto_snake.slid());
    CHECK(onto_snake.to == 78);

    CHECK(walk({}, 98, 0, {4}).to == 98);
    CHECK_FALSE(walk({}, 98, 0, {2}).bounced);
}

TEST_CASE("jumps do not chain, and none fires under a token at the start") {
    Game game = on_thirty_squares({{1, 20}, {4, 10}, {10, 25}});
    CHECK(game.apply(Roll{1, 2}).walk->climbed());
    CHECK(game.squares() == std::vector{10, 1});
}

TEST_CASE("reaching the last square, by a ladder and on a double too, ends the game at once") {
    Game game = on_thirty_squares({{5, 30}});
    game.apply(Roll{1, 2});
    CHECK(game.winners().empty());

    const Event event = game.apply(Roll{2, 2});
    CHECK(event.won());
    CHECK_FALSE(event.again);
    CHECK(game.winners() == std::vector{1});
    CHECK(game.dice_on_offer().empty());
    CHECK(game.check(Roll{1, 2}) == Refusal::game_over);
}

TEST_CASE("Snakes and Ladders refuses what cannot happen") {
    CHECK_THROWS_AS(Game({}, 0), std::invalid_argument);
    Game game({}, 2);
    CHECK(game.check(Pick{3}) == Refusal::no_roll);
    CHECK(game.check(Roll{7, 1}) == Refusal::wrong_dice);
    CHECK_THROWS_AS(game.apply(Roll{3}), IllegalMove);
    CHECK(game.squares() == std::vector{1, 1});
}

int count_out_on_classic_board(int square, int steps) {
    const std::map<int, int> jumps{{4, 14},  {9, 31},  {20, 38}, {28, 84}, {40, 59},
                                   {63, 81}, {71, 91}, {17, 7},  {54, 34}, {62, 18},
                                   {64, 60}, {87, 24}, {93, 73}, {95, 75}, {99, 78}};
    for (int direction = 1; steps > 0; --steps) {
        direction = square == 100 ? -1 : direction;
        square += direction;
    }
    return jumps.contains(square) ? jumps.at(square) : square;
}

TEST_CASE("seeded games agree with counting square by square") {
    for (Seed seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        const int players = 1 + static_cast<int>(seed % 8);
        Game game({}, players);
        std::vector<int> squares(to_size(players), 1);
        int player = 0;
        for (std::uint64_t n = 0; !game.over(); ++n) {
            const Roll thrown = roll(seed, n, Dice{});
            nth(squares, player) = count_out_on_classic_board(nth(squares, player), thrown.total());
            REQUIRE(game.apply(thrown).player == player);
            REQUIRE(game.squares() == squares);
            REQUIRE(game.over() == (nth(squares, player) == 100));
            player = thrown.faces()[0] == thrown.faces()[1] ? player : (player + 1) % players;
        }
    }
}

} // namespace
} // namespace pegs::snakes
