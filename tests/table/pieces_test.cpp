#include "draw/drawing.hpp"
#include "games/elimination/art/pegs.hpp"
#include "games/snakes/art/board_drawing.hpp"
#include "support/bounds.hpp"
#include "support/catch.hpp"
#include "table/art/art.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>

using namespace pegs;
using namespace pegs::draw;
using namespace pegs::elimination::art;
using namespace pegs::snakes::art;

namespace {

auto pips_on(const Drawing& drawing) {
    return std::ranges::count_if(drawing.shapes(), [](const Shape& shape) {
        return std::holds_alternative<Gradient>(shape.paint) && shape.path.bounds().w < 20;
    });
}

} // namespace

TEST_CASE("No piece is cut off by its bounds") {
    for (const Set& set : sets()) {
        CAPTURE(set.id);
        for (const Drawing& piece :
             {hole(set), peg(set, PegKind::this_roll), peg(set, PegKind::earlier), tray(set, 280, 180),
              pegboard(set, 1216, 256), menu_pegboard(set), menu_board(set), menu_snake(set, {.wriggle = 2}),
              ladder_lesson(set), snake_lesson(set)}) {
            CHECK(stays_in_bounds(piece));
        }
    }
    for (const Drawing& piece : {counter(), blank_counter(), trophy(), rays(200), rocket({1, 1}, true),
                                 bulge(SnakeSkin::pink_dots)}) {
        CHECK(stays_in_bounds(piece));
    }
}

TEST_CASE("No character is cut off, in any mood or however it leans") {
    const Brain brain = GENERATE(Brain::human, Brain::easy, Brain::clever, Brain::perfect);
    const Mood mood = GENERATE(Mood::calm, Mood::blinking, Mood::pleased, Mood::dizzy, Mood::waving);
    for (int index = 0; index < token_count; ++index) {
        for (const int lean : {-most_lean, 0, most_lean}) {
            CAPTURE(index, brain, mood, lean);
            CHECK(stays_in_bounds(token(index, true, brain, {mood, lean})));
        }
    }
}

TEST_CASE("Dice and confetti stay in their bounds however they turn") {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        for (int kind = 2; kind <= 20; ++kind) {
            CAPTURE(degrees, kind);
            CHECK(stays_in_bounds(die(kind, kind, degrees)));
            CHECK(stays_in_bounds(confetti(kind, degrees)));
        }
    }
}

TEST_CASE("Tokens differ in both colour and shape") {
    const Brain brain = GENERATE(Brain::human, Brain::easy);
    std::set<std::uint32_t> colours;
    std::set<std::string> shapes;
    for (int index = 0; index < token_count; ++index) {
        colours.insert(token_colour(index).rgb);
        const Drawing piece = token(index, false, brain);
        Drawing silhouette(piece.bounds());
        for (const Shape& shape : piece.shapes()) {
            silhouette.fill(shape.path, ink);
        }
        shapes.insert(to_svg(silhouette));
    }
    CHECK(colours.size() == token_count);
    CHECK(shapes.size() == token_count);
    CHECK_THROWS_AS(token(token_count, true), std::out_of_range);
}

TEST_CASE("A die shows its face as pips up to six sides and as a numeral beyond") {
    for (int face = 1; face <= 6; ++face) {
        CHECK(pips_on(die(face, 6, 20)) == face);
        CHECK(die(face, 6, 20).labels().empty());
    }
    CHECK(pips_on(die(3, 7, 0)) == 0);
    CHECK(die(17, 20, 45).labels().at(0).text == "17");
    CHECK_THROWS_AS(die(7, 6, 0), std::out_of_range);
    CHECK_THROWS_AS(die(0, 6, 0), std::out_of_range);
}

TEST_CASE("Six and nine are underlined") {
    const auto plain = die(8, 12, 0).shapes().size();
    CHECK(die(6, 12, 0).shapes().size() == plain + 1);
    CHECK(die(9, 12, 0).shapes().size() == plain + 1);
}

TEST_CASE("Every kind of confetti is different, and any number names one") {
    std::set<std::string> kinds;
    for (int kind = -30; kind < 30; ++kind) {
        kinds.insert(to_svg(confetti(kind, 0)));
    }
    CHECK(kinds.size() == confetti_kinds);
}

TEST_CASE("A slab's grain depends only on its seed") {
    CHECK(to_svg(slab(usual_set().material, 200, 100, 10, 5, 1)) ==
          to_svg(slab(usual_set().material, 200, 100, 10, 5, 1)));
    CHECK(to_svg(slab(usual_set().material, 200, 100, 10, 5, 1)) !=
          to_svg(slab(usual_set().material, 200, 100, 10, 5, 2)));
}
