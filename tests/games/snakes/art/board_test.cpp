#include "draw/drawing.hpp"
#include "games/snakes/art/board_drawing.hpp"
#include "games/snakes/art/snake.hpp"
#include "rules/random.hpp"
#include "rules/snakes/board.hpp"
#include "rules/snakes/editor.hpp"
#include "support/bounds.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

namespace pegs::snakes::art {
namespace {

snakes::Board scattered_board(Seed seed) {
    Random random(seed);
    const int squares = random.between(9, seed % 3 == 0 ? 400 : 60);
    std::vector<snakes::Jump> jumps;
    std::set<int> starts;
    for (int tries = std::min(squares / 4, 12); tries > 0; --tries) {
        const snakes::Jump jump{random.between(1, squares - 1), random.between(1, squares)};
        if (jump.from != jump.to && starts.insert(jump.from).second) {
            jumps.push_back(jump);
        }
    }
    return {"Scattered", squares, random.between(1, std::min(squares, 30)), jumps};
}

std::vector<snakes::Board> assorted_boards() {
    // Neighbours, jumps within a row, a shared end, a chain, both end squares and a short last row.
    const std::vector<snakes::Jump> awkward{{1, 12}, {3, 2}, {7, 6},   {11, 8}, {15, 16},
                                            {16, 9}, {4, 9}, {22, 27}, {26, 1}};
    std::vector<snakes::Board> boards{snakes::classic_board(),
                                      {"Awkward", 27, 6, awkward},
                                      {"Least", 9, 3, {{8, 7}}},
                                      {"Most", 400, 20, {{399, 2}, {3, 400}}}};
    for (Seed seed = 1; seed <= 18; ++seed) {
        boards.push_back(scattered_board(seed));
    }
    return boards;
}

bool boxes_overlap(Rect a, Rect b) {
    a = a.inset(-(-1e-6));
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

Rect token_outline(TokenSpot spot) {
    return {spot.foot.x - 15 * spot.scale, spot.foot.y - 48 * spot.scale, 30 * spot.scale, 48 * spot.scale};
}

Rect token_head_outline(TokenSpot spot) {
    Rect head = token_outline(spot);
    head.h = 26 * spot.scale;
    return head;
}

void check_token_spots(const BoardLayout& layout, int number, int sharing) {
    CAPTURE(layout.squares(), number, sharing);
    for (int index = 0; index < sharing; ++index) {
        const TokenSpot spot = layout.token_spot(number, index, sharing);
        CHECK(spot.scale > 0.35);
        CHECK(box_holds(layout.square(number), token_outline(spot)));
        CHECK_FALSE(boxes_overlap(layout.number_tag(number), token_outline(spot)));
        for (int later = index + 1; later < sharing; ++later) {
            CHECK_FALSE(boxes_overlap(token_head_outline(spot),
                                      token_outline(layout.token_spot(number, later, sharing))));
        }
    }
}

/// In radians for each unit of length.
double sharpest_bend(const Curve& curve) {
    double sharpest = 0;
    for (int along = 0; along < curve.length(); ++along) {
        sharpest = std::max(sharpest, length(curve.heading(along + 4) - curve.heading(along)) / 4);
    }
    return sharpest;
}

bool curve_enters(const Curve& curve, Rect box) {
    for (int along = 0; along < curve.length(); ++along) {
        if (box.contains(curve.at(along))) {
            return true;
        }
    }
    return false;
}

void check_route(const BoardPlan& plan, const JumpRoute& route) {
    const BoardLayout& layout = plan.layout();
    const Curve& curve = route.curve;
    CAPTURE(layout.squares(), layout.columns(), route.jump.from, route.jump.to);
    CHECK(layout.square(route.jump.from).inset(10).contains(plan.along_jump(route.jump.from, 0)));
    CHECK(layout.square(route.jump.to).inset(10).contains(plan.along_jump(route.jump.from, 1)));
    int strays = 0;
    for (int along = 0; along < curve.length(); ++along) {
        strays += layout.grid().inset(6).contains(curve.at(along)) ? 0 : 1;
    }
    CHECK(strays == 0);
    if (route.jump.is_ladder()) {
        CHECK(curve.length() == Approx(length(curve.end() - curve.start())));
    } else {
        CHECK(layout.square_at(snake_head(curve.start(), curve.heading(0)).centre) == route.jump.from);
        CHECK(sharpest_bend(curve) < 1.0 / 14);
        CHECK(sharpest_bend(curve) > 1.0 / 150);
    }
}

TEST_CASE("A board's layers add up to its drawing, and an edit adds only its own jump's") {
    const BoardPlan before({"Before", 100, 10, {{4, 25}, {60, 22}}}, false);
    const BoardPlan after({"After", 100, 10, {{4, 25}, {60, 22}, {97, 65}}}, false, &before);
    std::set<std::string> keys;
    for (const Layer& layer : board_layers(before, usual_set())) {
        keys.insert(layer.key);
    }
    Drawing whole(board_drawing(after, usual_set()).bounds());
    int new_layers = 0;
    for (const Layer& layer : board_layers(after, usual_set())) {
        whole.add(layer.draw());
        new_layers += keys.contains(layer.key) ? 0 : 1;
    }
    CHECK(to_svg(whole) == to_svg(board_drawing(after, usual_set())));
    CHECK(new_layers == 1);
}

TEST_CASE("An edit leaves the other snakes and ladders as they were drawn") {
    const BoardPlan before(snakes::quick_board(), false);
    const BoardPlan after(snakes::edited(snakes::quick_board(), std::nullopt, snakes::Jump{1, 2}), false,
                          &before);
    REQUIRE(after.routes().size() == before.routes().size() + 1);
    for (std::size_t place = 0; place < before.routes().size(); ++place) {
        CHECK(after.routes()[place + 1].skin == before.routes()[place].skin);
        CHECK(after.routes()[place + 1].curve.length() == before.routes()[place].curve.length());
    }
}

TEST_CASE("An edit of a crowded board does not route its miniatures again") {
    const snakes::Board crowded("Crowded", 36, 6, tabulated(8, [](int place) {
                                    return snakes::Jump{35 - place, 2 + place};
                                }));
    const BoardPlan before(crowded, false);
    const BoardPlan after(snakes::edited(crowded, std::nullopt, snakes::Jump{15, 22}), false, &before);
    REQUIRE(std::ranges::any_of(before.routes(), &JumpRoute::miniature));
    for (const JumpRoute& route : before.routes()) {
        CHECK((!route.miniature ||
               after.along_jump(route.jump.from, 0.5) == before.along_jump(route.jump.from, 0.5)));
    }
}

TEST_CASE("Squares wind up from the bottom left, and each is found where it lies") {
    const BoardLayout classic(snakes::classic_board(), false);
    CHECK(classic.square_at({20, 660}) == 1);
    CHECK(classic.square_at({660, 600}) == 11);
    CHECK(classic.square_at({20, 20}) == 100);
    CHECK_FALSE(classic.square_at({5, 660}));
    CHECK_THROWS_AS(classic.square(0), std::out_of_range);
    CHECK_THROWS_AS(classic.square(101), std::out_of_range);

    for (const snakes::Board& board : assorted_boards()) {
        const BoardLayout layout(board, true);
        for (int number = 0; number <= board.squares(); ++number) {
            const Rect square = layout.square(number);
            CAPTURE(board.squares(), board.columns(), number);
            CHECK(layout.square_at({square.x, square.y}) == number);
            CHECK(layout.square_at({square.x + square.w - 0.01, square.y + square.h - 0.01}) == number);
            CHECK(box_holds(layout.bounds(), square));
            CHECK(box_holds(square, layout.number_tag(number)));
        }
    }
}

TEST_CASE("The bare wood beside a short last row is no square") {
    const BoardLayout layout({"Short", 10, 4, {}}, false);
    CHECK_FALSE(layout.square_at(layout.square(10).centre() + Point{BoardLayout::square_size, 0}));
}

TEST_CASE("A board keeps its columns unless they make it absurdly long or tall") {
    CHECK(BoardLayout({"Wide", 48, 12, {}}, false).columns() == 12);
    CHECK(BoardLayout({"Row", 100, 100, {}}, false).columns() == 10);
    CHECK(BoardLayout({"Tower", 100, 2, {}}, false).columns() == 10);
}

TEST_CASE("The start pad costs no height") {
    for (const snakes::Board& board : assorted_boards()) {
        CHECK(BoardLayout(board, true).bounds().h == BoardLayout(board, false).bounds().h);
    }
}

TEST_CASE("Up to eight tokens share a square, off its number and with every head in view") {
    for (const int side : {3, 10, 20}) {
        const BoardLayout layout({"Plain", side * side, side, {}}, true);
        for (const int number : {0, 1, side * side - 1, side * side}) {
            for (int sharing = 1; sharing <= 8; ++sharing) {
                check_token_spots(layout, number, sharing);
            }
        }
        CHECK_THROWS_AS(layout.token_spot(1, 2, 2), std::out_of_range);
    }
}

TEST_CASE("Routes join their squares and stay on the board, and snakes bend without a kink") {
    for (const snakes::Board& board : assorted_boards()) {
        const BoardPlan plan(board, board.squares() % 2 == 1);
        REQUIRE(plan.routes().size() == board.jumps().size());
        for (const JumpRoute& route : plan.routes()) {
            check_route(plan, route);
        }
        CHECK(stays_in_bounds(board_drawing(plan, usual_set())));
        CHECK_THROWS_AS(plan.along_jump(board.squares(), 0), std::out_of_range);
    }
}

TEST_CASE("No snake of the classic board runs under a number or over the end of another jump") {
    const BoardPlan plan(snakes::classic_board(), false);
    for (const JumpRoute& route : plan.routes()) {
        if (route.jump.is_ladder()) {
            continue;
        }
        CAPTURE(route.jump.from);
        for (int number = 1; number <= 100; ++number) {
            CHECK_FALSE(curve_enters(route.curve, plan.layout().number_tag(number)));
        }
        for (const JumpRoute& other : plan.routes()) {
            for (const Point end : {other.curve.start(), other.curve.end()}) {
                CHECK((&other == &route || !curve_enters(route.curve, Rect{end.x, end.y}.inset(-12))));
            }
        }
    }
}

TEST_CASE("A token slides down a snake at an even pace") {
    const BoardPlan plan(snakes::classic_board(), false);
    const auto stride = [&](int step) {
        return length(plan.along_jump(87, (step + 1) / 100.0) - plan.along_jump(87, step / 100.0));
    };
    for (int step = 1; step < 100; ++step) {
        CHECK(stride(step) == Approx(stride(0)).epsilon(0.02));
    }
}

TEST_CASE("The same board gives the same drawing, with every number and both captions") {
    const snakes::Board& board = snakes::classic_board();
    const BoardPlan plan(board, true);
    const Drawing drawing = board_drawing(plan, usual_set());
    CHECK(to_svg(drawing) == to_svg(board_drawing(BoardPlan(board, true), usual_set())));

    const std::vector<Label>& labels = drawing.labels();
    REQUIRE(labels.size() == 100);
    const Label start = start_emblem(plan, usual_set(), "Start").labels().at(0);
    CHECK(start.text == "Start");
    CHECK(plan.layout().square_at(start.at) == 0);
    CHECK(goal_emblem(plan, "Goal").labels().at(0).text == "Goal");
    for (int number = 1; number <= 100; ++number) {
        const Label& label = nth(labels, number - 1);
        CHECK(label.text == std::to_string(number));
        CHECK(plan.layout().number_tag(number).contains(label.at));
        CHECK(number_tag_drawing(plan, usual_set(), number).labels().at(0).at == label.at);
    }
    CHECK(number_tag_drawing(plan, usual_set(), 0).shapes().empty());
}

TEST_CASE("A lone snake or ladder fits its bounds, and each skin looks different") {
    std::set<std::string> looks;
    for (int skin = 0; skin < snake_skin_count; ++skin) {
        const Drawing drawing =
            snake(Curve({{0, 0}, {40, 30}, {0, 80}, {30, 130}}), static_cast<SnakeSkin>(skin));
        CHECK(stays_in_bounds(drawing));
        looks.insert(to_svg(drawing));
    }
    CHECK(looks.size() == snake_skin_count);
    CHECK(stays_in_bounds(climb(usual_set(), {0, 100}, {60, 0})));
    CHECK_THROWS_AS(snake(Curve({{5, 5}, {5, 5}}), SnakeSkin::pink_dots), std::invalid_argument);
}

} // namespace
} // namespace pegs::snakes::art
