#include "games/elimination/art/pegs.hpp"
#include "games/snakes/art/board_drawing.hpp"
#include "games/snakes/print/sheet.hpp"
#include "player/player.hpp"
#include "support/bounds.hpp"
#include "support/catch.hpp"
#include "support/vision.hpp"

#include <set>

namespace pegs::test {
namespace {

using draw::Set;

const Set& each_set() {
    return nth(draw::sets(), GENERATE(range(0, count_of(draw::sets()))));
}

/// The colours of a box of a drawing, laid on a ground.
std::vector<Colour> pixels_in(const draw::Drawing& drawing, Rect box, Colour ground) {
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(box.w * box.h));
    draw::rasterise(drawing, pixels, static_cast<int>(box.w), box.corner() * -1, 1);
    return mapped(pixels, [ground](std::uint32_t pixel) {
        return mix(ground, {pixel & 0xFFFFFFU}, (pixel >> 24U) / 255.0);
    });
}

} // namespace

TEST_CASE("In every set, numbers and words have a contrast of 4.5 to 1 with any kind of colour vision") {
    const Set& set = each_set();
    CAPTURE(set.id);
    const snakes::art::BoardPlan plan(snakes::classic_board(), false);
    for (int number = 1; number <= 100; ++number) {
        const draw::Drawing tag = snakes::art::number_tag_drawing(plan, set, number);
        CHECK(least_contrast(tag.labels().at(0).colour, std::get<Colour>(tag.shapes().at(0).paint)) >= 4.5);
    }
    for (const Colour pen : {theme::ink, elimination::art::hole_ink}) {
        CHECK(least_contrast(pen, set.material.dark) >= 4.5);
    }
    for (const Colour felt : set.felts) {
        CHECK(least_contrast(theme::cream, lighter(felt, 0.1)) >= 4.5);
    }
    CHECK(least_contrast(set.chequer.arrow, set.chequer.odd) >= 3);
}

TEST_CASE("In every set, each piece stands out from its ground with any kind of colour vision") {
    using namespace snakes::art;
    const Set& set = each_set();
    CAPTURE(set.id);
    const auto stands_out = [](const draw::Drawing& piece, Rect box, Colour ground) {
        return std::ranges::count_if(pixels_in(piece, box, ground), [ground](Colour pixel) {
                   return least_contrast(pixel, ground) >= 3;
               }) >= std::lround(box.h);
    };
    for (const Colour ground :
         {set.chequer.odd, set.chequer.even[0], set.chequer.even[1], set.chequer.even[2]}) {
        for (int one = 0; one < draw::token_count; ++one) {
            CAPTURE(ground.rgb, one);
            CHECK(stands_out(draw::token(one, true), {-20, -48, 40, 48}, ground));
            CHECK(stands_out(slide(set, Curve({{0, 0}, {0, 200}}), static_cast<SnakeSkin>(one)),
                             {-20, 60, 40, 40}, ground));
        }
        CHECK(stands_out(climb(set, {0, 200}, {0, 0}), {-20, 60, 40, 40}, ground));
    }
    // The pegs differ in lightness, as well as by their marks.
    const auto face_of = [&](elimination::art::PegKind kind) {
        return pixels_in(elimination::art::peg(set, kind), {10, 16, 1, 1}, white).front();
    };
    CHECK(least_contrast(face_of(elimination::art::PegKind::this_roll),
                         face_of(elimination::art::PegKind::earlier)) >= 2);
}

TEST_CASE("In every set a board stays in its bounds, and a patch of it lacks only the piece that moves") {
    using namespace snakes::art;
    const Set& set = each_set();
    const BoardPlan plan(snakes::classic_board(), false);
    const draw::Drawing board = board_drawing(plan, set);
    CHECK(stays_in_bounds(board));
    const JumpRoute& route = plan.route_from(17);
    const draw::Drawing patch = board_patch(plan, set, route);
    const Rect head = Rect::around(route.curve.start(), 4, 4);
    const Rect beside = plan.layout().square(4).centred(20, 20);
    CHECK(pixels_in(patch, head, white) != pixels_in(board, head, white));
    CHECK(pixels_in(patch, beside, white) == pixels_in(board, beside, white));
}

TEST_CASE("A set is picked from the menu, is remembered, and dresses both games, the workshop and the "
          "printed page") {
    const TempDir data;
    Player({}, usual_window, data.path()).click_each({"sets", "set-space"});
    Player player({.speed = Speed::instant}, usual_window, data.path());
    for (const char* way : {"play-snakes", "play-elimination", "workshop"}) {
        player.click(way);
        CHECK(std::get<ui::Backdrop>(player.page().canvas().marks.front()).asset == "textures/stars.svg");
        const std::vector<std::string> keys = mapped(player.pictures(""), &ui::Picture::key);
        CHECK(std::ranges::any_of(keys, [](const std::string& key) { return key.ends_with("in space"); }));
        CHECK(std::ranges::none_of(keys, [](const std::string& key) { return key.ends_with("in wood"); }));
        player.click("menu");
    }
    player.click_each({"workshop", "print"});
    player.settle();
    CHECK(player.pictures("sheet space").size() == 1);

    std::set<std::string> pages;
    for (const Set& set : draw::sets()) {
        for (const draw::Style style : {draw::Style::colour, draw::Style::outline}) {
            pages.insert(
                draw::to_svg(snakes::sheet({.board = snakes::quick_board()}, {.style = style, .set = &set})));
        }
    }
    CHECK(pages.size() == 2 * draw::sets().size());
}

TEST_CASE("Where a set has rockets and comets, the table and the workshop call them so") {
    Player player(launch(snakes::info(), {}));
    player.settings().prefer(&store::Preferences::set, std::string("space"));
    CHECK(player.stage().top().position().find("A rocket from 4 up to 14.") != std::string::npos);
    for (const char* step : {"menu", "workshop", "generate"}) {
        player.click(step);
        player.finish_work();
        CHECK(player.reads("comet"));
        CHECK_FALSE(player.reads("ladder"));
        CHECK_FALSE(player.reads("snake"));
    }
    CHECK(player.reads("Rockets"));
}

TEST_CASE("A board's small picture follows high contrast") {
    Player player({.cup = {1}, .speed = Speed::instant});
    player.click_each({"setup-snakes", "tab-board"});
    const auto boards = [&] { return mapped(player.pictures(""), &ui::Picture::key); };
    const std::vector<std::string> usual = boards();
    player.settings().prefer(&store::Preferences::high_contrast, true);
    const auto stark = [](const std::string& key) {
        return key.find("board ") != std::string::npos && key.find(" true") != std::string::npos;
    };
    CHECK(std::ranges::none_of(usual, stark));
    CHECK(std::ranges::any_of(boards(), stark));
}

TEST_CASE("A set that this version lacks stands for the usual one") {
    CHECK(draw::place_of_set("ocean") == 0);
}

} // namespace pegs::test
