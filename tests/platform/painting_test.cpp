#include "platform/sdl/painter.hpp"
#include "support/catch.hpp"
#include "support/vision.hpp"
#include "table/art/sets.hpp"
#include "ui/theme.hpp"

#include <random>

using namespace pegs;
using namespace pegs::platform;

namespace {

constexpr Size page{200, 150};
constexpr Colour red{0xFF0000};
constexpr Pixel black_pixel = opaque;
constexpr Pixel red_pixel = opaque | red.rgb;

/// A screen in memory.
struct MemoryScreen {
    explicit MemoryScreen(double scale = 1)
        : pixels(nearest_pixel(page.w * scale), nearest_pixel(page.h * scale)) {}

    Fonts fonts;
    Assets assets{PEGS_ASSETS};
    Bitmap pixels;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer{SDL_CreateSoftwareRenderer(pixels.surface())};
    Screen screen{*renderer, fonts, assets};

    void paint(std::vector<ui::Mark> marks) {
        screen.paint({page, std::move(marks)});
        SDL_RenderPresent(renderer.get());
    }

    Pixel at(int x, int y) const { return nth(pixels.row(y), x) | opaque; }

    /// The box around every pixel that is more than half red.
    Rect inked() const {
        std::vector<SDL_Point> points;
        for (int y = 0; y < pixels.height(); ++y) {
            for (int x = 0; x < pixels.width(); ++x) {
                if ((at(x, y) & 0x800000U) != 0) {
                    points.push_back({x, y});
                }
            }
        }
        SDL_Rect box{};
        SDL_EnclosePoints(points.data(), static_cast<int>(points.size()), nullptr, &box);
        return {1.0 * box.x, 1.0 * box.y, 1.0 * box.w, 1.0 * box.h};
    }

    /// Allows for SDL's blending, which rounds a little differently from one width of area to another.
    bool looks_like(const MemoryScreen& other) const {
        const auto alike = [](Pixel a, Pixel b) {
            return std::ranges::all_of(std::array{0U, 8U, 16U}, [&](unsigned shift) {
                return std::abs(static_cast<int>(a >> shift & 0xFFU) -
                                static_cast<int>(b >> shift & 0xFFU)) <= 4;
            });
        };
        bool same = true;
        for (int y = 0; y < pixels.height(); ++y) {
            same = same && std::ranges::equal(pixels.row(y), other.pixels.row(y), alike);
        }
        return same;
    }
};

/// A red square from (-10, -10) to (10, 10), on a larger sheet.
ui::Picture red_square(const std::string& key, Point origin, int& times_made, double scale = 1) {
    const auto make = [&times_made] {
        ++times_made;
        draw::Drawing drawing({-13.3, -17.7, 40.1, 30.9});
        drawing.fill(draw::rounded_box({-10, -10, 20, 20}, 0), red);
        return drawing;
    };
    return {key, make, origin, scale};
}

} // namespace

TEST_CASE("A panel fills its box, with smooth corners and its border inside") {
    MemoryScreen screen(2);
    screen.paint({ui::Panel{{10, 10, 100, 50}, 20, white, std::nullopt, red, 3}});
    CHECK(screen.inked() == Rect{20, 20, 200, 100});
    CHECK(screen.at(22, 22) == black_pixel);
    CHECK((screen.at(31, 31) != black_pixel && screen.at(31, 31) != red_pixel));
    CHECK(screen.at(120, 25) == red_pixel);
    CHECK(screen.at(120, 26) == (opaque | white.rgb));
}

TEST_CASE("A shadow is half as strong at its edge") {
    MemoryScreen screen;
    screen.paint({ui::Shadow{{50, 40, 100, 70}, 12, 10, red}});
    CHECK(screen.inked() == Rect{50, 40, 100, 70});
    CHECK(screen.at(39, 75) == black_pixel);
    CHECK(screen.at(45, 75) != black_pixel);
    CHECK(screen.at(100, 75) == red_pixel);
}

TEST_CASE("A tall shadow has no seam, and ends where its box does") {
    MemoryScreen screen(4);
    const ui::Shadow shadow{
        {50, GENERATE(-20.0, 10.0), 100, GENERATE(32.5, 100.0, 131.0)}, 8, 5, red.faded(0.6)};
    screen.paint({shadow});
    const int top = nearest_pixel(shadow.box.y * 4);
    const int bottom = nearest_pixel(shadow.box.bottom() * 4);
    const Pixel inside = screen.at(400, bottom - 21);
    CHECK(inside != black_pixel);
    int seams = 0;
    for (int y = std::max(0, top + 21); y < bottom - 21; ++y) {
        seams += screen.at(400, y) == inside ? 0 : 1;
    }
    CHECK(seams == 0);
    CHECK(screen.at(400, bottom + 10) != black_pixel);
    CHECK(screen.at(400, bottom + 21) == black_pixel);
}

TEST_CASE("A picture lands within a pixel of its place at any scale, and inside its clip") {
    const double scale = GENERATE(0.84, 1.0, 1.5, 3.0);
    MemoryScreen screen(scale);
    int made = 0;
    screen.paint({red_square("square", {80.3, 70.6}, made, 2)});
    CHECK(screen.inked().x == Approx(60.3 * scale).margin(1));
    CHECK(screen.inked().bottom() == Approx(90.6 * scale).margin(1));

    screen.paint({ui::Clip{Rect{0, 0, 75, 150}}, red_square("square", {80.3, 70.6}, made, 2)});
    CHECK(screen.inked().right() == Approx(75 * scale).margin(0.5));
    CHECK(made == 1);
}

TEST_CASE("A large picture, painted in bands, has every row in its place") {
    draw::Drawing rows({0, 1, 200, 149});
    for (unsigned y = 4; y < 600; ++y) {
        rows.fill(draw::rounded_box({0, y / 4.0, 200, 0.25}, 0), Colour{y});
    }
    MemoryScreen screen(4);
    screen.paint({ui::Picture{"rows", [&] { return rows; }}});
    int right_rows = 0;
    for (int y = 4; y < 600; ++y) {
        right_rows += screen.at(799, y) == (opaque | static_cast<Pixel>(y)) ? 1 : 0;
    }
    CHECK(right_rows == 596);
}

TEST_CASE("A picture that takes several textures has every pixel in its place") {
    constexpr int scale = 11;
    const auto make = [] {
        draw::Drawing stripes({0, 0, 200 * scale, 150 * scale});
        for (unsigned step = 0; step < 150 * scale; step += 100) {
            stripes.fill(draw::rounded_box({1.0 * step, 1.0 * step, 200 * scale, 150 * scale}, 0),
                         Colour{step});
        }
        return stripes;
    };
    MemoryScreen screen(scale);
    screen.paint({ui::Picture{"corners", make, {}, 1.0 / scale}});
    int wrong = 0;
    for (int y = 0; y < 150 * scale; y += 3) {
        for (int x = 0; x < 200 * scale; x += 3) {
            wrong += screen.at(x, y) == (opaque | static_cast<Pixel>(std::min(x, y) / 100 * 100)) ? 0 : 1;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("Text is drawn as wide as it is measured, on its baseline") {
    const double scale = GENERATE(0.84, 1.0, 1.5, 3.0);
    const ui::Font font{GENERATE(ui::Typeface::display, ui::Typeface::body, ui::Typeface::body_bold),
                        GENERATE(13.0, 14.5)};
    MemoryScreen screen(scale);
    const std::string text = "Hill 1111 little mill hill H";
    screen.paint({ui::Text{text, {195, 100}, font, red, ui::Align::right}, ui::Text{"", {}, font, red}});
    const double side_bearing = 0.1 * font.size * scale;
    CHECK(screen.inked().x ==
          Approx((195 - screen.fonts.width(text, font)) * scale + side_bearing).margin(1.5));
    CHECK(screen.inked().right() == Approx(195 * scale - side_bearing).margin(1.5));
    CHECK(screen.inked().bottom() == Approx(100 * scale).margin(1));
}

TEST_CASE("A faint pixel keeps its colour on a clear one") {
    CHECK(over(0x40FFEEDD, 0) == 0x40FFEEDD);
    CHECK(over(0x80FFFFFF, opaque) == 0xFF808080);
}

TEST_CASE("Repainting what changed gives the same picture as repainting all") {
    MemoryScreen changed;
    MemoryScreen all;
    int made = 0;
    std::vector<ui::Mark> marks{ui::Backdrop{"textures/walnut.svg", {64, 45}}};
    std::mt19937 random(1);
    for (int frame = 0; frame < 200; ++frame) {
        const Rect box{static_cast<double>(random() % 220) - 20, static_cast<double>(random() % 170) - 20, 50,
                       30};
        const std::array<ui::Mark, 7> choices{
            ui::Panel{box, 8, red.faded(0.5)},       ui::Panel{box, 0, {0x00FF00, 0.7}},
            ui::Shadow{box, 8, 5, {0x0000FF}},       ui::Text{"Roll", box.corner(), {}, white},
            ui::Image{"icons/die.svg", box, red},    ui::Clip{box.inset(-60)},
            red_square("square", box.corner(), made)};
        marks.push_back(choices.at(random() % choices.size()));
        std::swap(marks.back(), marks[1 + random() % (marks.size() - 1)]);
        marks.resize(std::min<std::size_t>(marks.size(), 6 + random() % 6));
        changed.paint(marks);
        all.screen.invalidate();
        all.paint(marks);
        REQUIRE(changed.looks_like(all));
    }
}

TEST_CASE("A bitmap is solid only where no pixel shows what is under it") {
    Bitmap bitmap(10, 3);
    std::ranges::fill(bitmap.rows(0, 3), red_pixel);
    bitmap.row(0)[1] = 0xFEFFFFFF;
    bitmap.row(2)[8] = 0;
    const SolidPart solid(bitmap);
    CHECK(solid.covers({0, 1, 10, 1}));
    CHECK(solid.covers({2, 0, 6, 3}));
    CHECK_FALSE(solid.covers({1, 0, 6, 3}));
    CHECK_FALSE(solid.covers({2, 0, 7, 3}));
}

TEST_CASE("What lies under a corner, a clipped panel or a faded picture is still repainted") {
    int made = 0;
    ui::Picture faded = red_square("square", {150, 110}, made, 3);
    faded.opacity = 0.5;
    std::vector<ui::Mark> marks{ui::Panel{{0, 0, page.w, page.h}, 0, white},
                                ui::Panel{{10, 10, 80, 80}, 30, red},
                                faded,
                                ui::Clip{Rect{0, 0, 150, 150}},
                                ui::Panel{{110, 10, 80, 50}, 4, red},
                                ui::Clip{}};
    MemoryScreen fresh;
    fresh.paint(marks);
    const std::vector<ui::Mark> bare = marks;
    for (const Point spot : {Point{12, 12}, {48, 48}, {146, 30}, {146, 106}}) {
        marks.emplace_back(ui::Panel{{spot.x, spot.y, 12, 12}, 0, Colour{0x0000FF}});
    }
    MemoryScreen spotted;
    spotted.paint(marks);
    REQUIRE_FALSE(spotted.looks_like(fresh));
    spotted.paint(bare);
    CHECK(spotted.looks_like(fresh));
    CHECK(spotted.at(12, 12) == (opaque | white.rgb));
}

TEST_CASE("Passing small pictures are forgotten, and do not push out a large one") {
    MemoryScreen screen;
    int boards = 0;
    int poses = 0;
    screen.paint({red_square("board", {100, 75}, boards, 4)});
    for (int pose = 0; pose <= 100; ++pose) {
        screen.paint({red_square(std::to_string(pose % 100), {100, 75}, poses)});
    }
    screen.paint({red_square("board", {100, 75}, boards, 4)});
    CHECK(boards == 1);
    CHECK(poses == 101);
}

TEST_CASE("A font that is missing or broken is named") {
    const std::string file = GENERATE(PEGS_ASSETS "/nothing.ttf", PEGS_ASSETS "/icon.svg");
    std::string message;
    try {
        const Fonts fonts({own_fonts()[0], {file}, own_fonts()[2]});
    } catch (const std::runtime_error& error) {
        message = error.what();
    }
    CHECK(message.starts_with("cannot load the font " + file));
}

TEST_CASE("Words can be read on every set's table, with any kind of colour vision") {
    for (const draw::Set& set : draw::sets()) {
        MemoryScreen screen(draw::backdrop_tile.w / page.w);
        screen.paint(
            {ui::Backdrop{set.backdrop, {page.w, page.w * draw::backdrop_tile.h / draw::backdrop_tile.w}}});
        int too_light = 0;
        for (int y = 0; y < screen.pixels.height(); y += 3) {
            for (int x = 0; x < screen.pixels.width(); x += 3) {
                too_light += test::least_contrast(theme::cream, {screen.at(x, y) & 0xFFFFFFU}) < 4.5 ? 1 : 0;
            }
        }
        // Only specks, such as stars, may be lighter: one pixel in 200.
        CAPTURE(set.id);
        CHECK(too_light * 9 * 200 < screen.pixels.width() * screen.pixels.height());
    }
}
